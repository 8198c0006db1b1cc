import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { toPng } from "../../shared/export/index.ts";
import { generateMaze, solveMaze, toSvg, toText } from "../../shared/index.ts";
import { generators } from "../../shared/maze/building/generators/index.ts";
import { expectBadInput, mazewright, scratchFolder } from "../support/command-line.ts";
import { blockMaze } from "../support/mazes.ts";
import { micromouse } from "../support/micromouse.ts";

const maze = generateMaze({ size: 5, seed: 1 });
const MAZE = "--size 5 --seed 1";
const printed = (stdout) => ({ status: 0, stdout, stderr: "" });

describe("maze", () => {
  test.each(Object.keys(generators))("prints %s as the library does", async (algo) => {
    expect(await mazewright(`maze --algo ${algo} --seed -1`)).toEqual(
      printed(toText(generateMaze({ algo, seed: -1 }))),
    );
  });

  test.each([
    ["--format json", `${JSON.stringify(maze)}\n`],
    ["--format=svg --cell-size 8 --wall-color f00", toSvg(maze, { cellSize: 8, wallColor: "#f00" })],
    ["--style unicode --solution", toText(maze, { style: "unicode", solution: true })],
    ["--solution false", toText(maze)],
    ["--no-solution", toText(maze)],
  ])("takes %s", async (flags, output) => {
    expect(await mazewright(`maze ${MAZE} ${flags}`)).toEqual(printed(output));
  });

  test.each(["maze", "maze --daily"])("%s reports its seed on standard error", async (command) => {
    const { stdout, stderr } = await mazewright(command);
    expect(stdout).toBe(toText(generateMaze({ seed: stderr.match(/^seed: (.+)\n$/)[1] })));
  });

  test("writes the format of --out's extension, and converts a file", async () => {
    const cwd = scratchFolder();
    expect(await mazewright(`maze ${MAZE} --out maze.json`, { cwd })).toEqual(printed(""));
    expect(await mazewright("maze maze.json --out maze.SVG", { cwd })).toEqual(printed(""));
    expect(readFileSync(join(cwd, "maze.SVG"), "utf8")).toBe(toSvg(maze));
  });

  test("writes no file when the solution asked for is out of limits", async () => {
    const cwd = scratchFolder();
    const result = await mazewright(`maze ${MAZE} --solution --max-g 1 --out maze.svg`, { cwd });
    expect(result).toEqual({ status: 3, stdout: "", stderr: expect.stringContaining("--max-g 1") });
    expect(readdirSync(cwd)).toEqual([]);
  });
});

describe("maze solve", () => {
  const BENT = "#######/#S#  G#/# # ###/#   ###/#######";

  test.each([
    [0, "Solved in 8 moves", BENT, []],
    [0, "Solved in 2 moves", BENT, ["--start", "1,3", "--goal", "3,3;5,1"]],
    [1, "Unsolvable", "S#G", []],
    [3, "--max-h 5", BENT, ["--max-h", "5"]],
    [4, "Out of budget", BENT, ["--max-expanded", "2"]],
  ])("exits with %i and says %s, for a maze on standard input", async (status, words, drawing, flags) => {
    const result = await mazewright(["maze", "solve", "-", ...flags], { input: JSON.stringify(blockMaze(drawing)) });
    expect(result).toEqual({ status, stdout: expect.stringContaining(words), stderr: "" });
  });

  test("reads a drawn file, by name or on standard input", async () => {
    const cwd = scratchFolder();
    const input = `\ufeffLevel one\n${toText(maze, { style: "unicode" })}`.replaceAll("\n", "\r\n");
    writeFileSync(join(cwd, "level.txt"), input);
    const answer = printed(`${JSON.stringify(solveMaze(maze))}\n`);
    expect(await mazewright("maze solve level.txt --format json", { cwd })).toEqual(answer);
    expect(await mazewright("maze solve - --format json", { input })).toEqual(answer);
  });

  test("asks for the walls and the ends of a file that does not tell them", async () => {
    const solve = (flags) => mazewright(`maze solve -${flags}`, { input: "=====\n=   =\n=====\n" });
    expectBadInput(await solve(""), "Line 1, column 1", "walls");
    expectBadInput(await solve(" --walls ="), "start", "goal");
    expect((await solve(" --walls = --start 1,1 --goal 3,1")).stdout).toContain("Solved in 2 moves");
  });

  test("draws the way", async () => {
    expect((await mazewright(`maze solve ${MAZE}`)).stdout).toContain(toText(maze, { solution: true }));
    expect((await mazewright(`maze solve ${MAZE} --format svg`)).stdout).toBe(toSvg(maze, { solution: true }));
  });

  test.each([
    ["--search greedy", { search: "greedy" }, 0],
    ["--max-f 3", { maxF: 3 }, 3],
  ])("prints the library's answer as JSON, with %s", async (flags, options, exitStatus) => {
    const { status, stdout } = await mazewright(`maze solve ${MAZE} ${flags} --format json`);
    expect([status, JSON.parse(stdout)]).toEqual([exitStatus, solveMaze(maze, options)]);
  });
});

test.each([
  ["maze --algo wilsn", ["algo", '"wilsn"', "Did you mean wilson?"]],
  ["maze --rows 0", ["rows", '"0"', "1 to 4,096"]],
  ["maze --width 9", ["--width", "rows", "cols", "--cell-size"]],
  ["maze solve --max-g -1", ["--max-g", '"-1"', "0 or more"]],
  ["maze --max-g 5", ["--max-g", "without solution"]],
  ["maze --cell-size 5", ["--cell-size", "txt"]],
  ["maze --format gif", ["format", '"gif"', "svg"]],
  ["maze --out maze.gif", ["--out", "maze.gif", "--format"]],
  ["maze --out nowhere/maze.txt", ["Cannot write", "nowhere/maze.txt"]],
  ["maze missing.json", ["Cannot read", "missing.json"]],
  ["maze - --seed 1", ["--seed", "FILE"]],
  ["maze --walls x", ["--walls", "FILE"]],
  ["maze solve -", ["cut short"]],
])("refuses %s", async (command, words) => {
  expectBadInput(await mazewright(command, { cwd: scratchFolder(), input: '{"version": 1,' }), ...words);
});

describe("a binary FILE", () => {
  test("is solved if it is a PNG or a .maz, by its name or on standard input", async () => {
    const cwd = scratchFolder();
    for (const [name, input, moves] of [
      ["maze.png", await toPng(maze), solveMaze(maze).moves],
      ["mouse.maz", micromouse.bytes, micromouse.moves],
    ]) {
      writeFileSync(join(cwd, name), input);
      expect(JSON.parse((await mazewright(`maze solve ${name} --format json`, { cwd })).stdout).moves).toEqual(moves);
      expect(JSON.parse((await mazewright("maze solve - --format json", { input })).stdout).moves).toEqual(moves);
    }
  });

  test("is refused if it is a picture of other cells, or comes with --walls", async () => {
    const round = await toPng(generateMaze({ shape: "circle", size: 5, seed: 1 }));
    expectBadInput(await mazewright("maze solve -", { input: round }), "square cells");
    expectBadInput(await mazewright("maze solve - --walls 1", { input: await toPng(maze) }), "--walls", "picture");
  });
});

test.each([
  ["--wrap x", { wrap: "x" }, "wraps"],
  ["--weave 1", { weave: 1 }, "has crossings"],
])("maze solve %s lists the moves, and says why it takes no style", async (flag, options, reason) => {
  const { moves } = solveMaze(generateMaze({ ...options, seed: 1 }));
  expect((await mazewright(`maze solve ${flag} --seed 1`)).stdout.trim().split("\n").at(-1)).toBe(moves.join(" "));
  expectBadInput(await mazewright(`maze solve ${flag} --seed 1 --style unicode`), reason);
});
