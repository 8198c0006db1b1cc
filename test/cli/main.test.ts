import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { allOptions } from "../../cli/arguments/command.ts";
import { mazeCommand, mazeSolveCommand } from "../../cli/commands/maze.ts";
import manifest from "../../package.json" with { type: "json" };
import { kebab } from "../../shared/words.ts";
import { CLI, expectBadInput, mazewright, scratchFolder } from "../support/command-line.ts";
import { userNode } from "../support/environment.ts";

const commands = [mazeCommand, mazeSolveCommand];

test.each([[[]], [["--help"]], [["help"]]])("%j lists the commands", (args) => {
  const { status, stdout } = mazewright(args);
  expect(status).toBe(0);
  for (const { name } of commands) expect(stdout).toContain(`mazewright ${name} `);
});

test("--version is the package's", () => {
  expect(mazewright("--version")).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: "" });
});

describe.each(commands)("the help of $name", (command) => {
  test("has every flag, within 100 columns", () => {
    const { status, stdout } = mazewright(`${command.name} --help`);
    expect(status).toBe(0);
    const flags = [...stdout.matchAll(/^ {2}--(?:\[no-\])?(\S+)/gm)].map(([, flag]) => flag);
    expect(flags).toEqual(Object.keys(allOptions(command)).map(kebab));
    expect(stdout).not.toMatch(/.{101}/);
  });

  test("is also given by the command help", () => {
    expect(mazewright(`help ${command.name}`)).toEqual(mazewright(`${command.name} -h`));
  });

  test.each(command.examples)("has the working example %s", (example) => {
    const cwd = scratchFolder();
    mazewright("maze --seed 1 --out maze.json", { cwd });
    expect(mazewright(`${command.name} ${example.replaceAll("'", "")}`, { cwd }).status).toBe(0);
  });
});

test.each([
  ["mase", ['"mase"', "Did you mean maze?"]],
  ["maze sovle", ['"sovle"', "Did you mean solve?"]],
  ["puzzle slove board.txt --max-g 9", ['"slove"', "Did you mean solve?"]],
  ["maze solved.txt", ['Cannot read "solved.txt"']],
  ["maze --sede 1", ['"--sede"', "Did you mean --seed?"]],
  ["maze solve --maxG 1", ['"--maxG"', "Did you mean --max-g?"]],
  ["maze --no-seed", ['"--no-seed"']],
  ["maze --seed", ["--seed needs a value"]],
  ["maze --seed --rows 3", ["--seed needs a value"]],
  ["maze --rows 3 --rows 4", ["--rows", "twice"]],
  ["maze --daily=yes", ["daily", '"yes"', "true or false"]],
  ["geometry one.json two.json", ["two.json"]],
])("refuses %s", (command, words) => {
  expectBadInput(mazewright(command), ...words);
});

test("a file whose name is like a command is read", () => {
  const cwd = scratchFolder();
  const { stdout } = mazewright("maze --seed 1");
  mazewright("maze --seed 1 --format json --out solved", { cwd });
  expect(mazewright("maze solved", { cwd })).toEqual({ status: 0, stdout, stderr: "" });
});

test("a closed pipe is no error", async () => {
  const child = spawn(userNode, [CLI, "maze", "--size", "500", "--seed", "1"]);
  child.stdout.once("data", () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});

test("a long output reaches a pipe whole", () => {
  const { stdout } = mazewright("maze --size 500 --seed 1 --style blocks", { maxBuffer: 2 ** 24 });
  expect(stdout.length).toBe(1001 * 1002);
});
