import { describe, expect, test } from "vitest";
import { allOptions } from "../../cli/arguments/command.ts";
import { mazeCommand, mazeSolveCommand } from "../../cli/commands/maze.ts";
import manifest from "../../package.json" with { type: "json" };
import { kebab } from "../../shared/words.ts";
import { expectBadInput, mazewright, scratchFolder } from "../support/command-line.ts";

const commands = [mazeCommand, mazeSolveCommand];

test.each([[[]], [["--help"]], [["help"]]])("%j lists the commands", async (args) => {
  const { status, stdout } = await mazewright(args);
  expect(status).toBe(0);
  for (const { name } of commands) expect(stdout).toContain(`mazewright ${name} `);
});

test("--version is the package's", async () => {
  expect(await mazewright("--version")).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: "" });
});

describe.each(commands)("the help of $name", (command) => {
  test("has every flag, within 100 columns", async () => {
    const { status, stdout } = await mazewright(`${command.name} --help`);
    expect(status).toBe(0);
    const flags = [...stdout.matchAll(/^ {2}--(?:\[no-\])?(\S+)/gm)].map(([, flag]) => flag);
    expect(flags).toEqual(Object.keys(allOptions(command)).map(kebab));
    expect(stdout).not.toMatch(/.{101}/);
  });

  test("is also given by the command help", async () => {
    expect(await mazewright(`help ${command.name}`)).toEqual(await mazewright(`${command.name} -h`));
  });

  test.each(command.examples)("has the working example %s", async (example) => {
    const cwd = scratchFolder();
    await mazewright("maze --seed 1 --out maze.json", { cwd });
    expect((await mazewright(`${command.name} ${example.replaceAll("'", "")}`, { cwd })).status).toBe(0);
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
])("refuses %s", async (command, words) => {
  expectBadInput(await mazewright(command), ...words);
});

test("a file whose name is like a command is read", async () => {
  const cwd = scratchFolder();
  const { stdout } = await mazewright("maze --seed 1");
  await mazewright("maze --seed 1 --format json --out solved", { cwd });
  expect(await mazewright("maze solved", { cwd })).toEqual({ status: 0, stdout, stderr: "" });
});
