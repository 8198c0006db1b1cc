import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { generatePuzzle, parsePuzzle, solvePuzzle } from "../../shared/puzzle/index.ts";
import { expectBadInput, mazewright, scratchFolder } from "../support/command-line.ts";

const NINE = "--tiles 8,1,4,3,2,0,7,6,5";

describe("puzzle", () => {
  test("prints an n-puzzle file", async () => {
    expect(await mazewright("puzzle --rows 2 --tiles 1,2,3,4,0,5 --goal blank-last")).toEqual({
      status: 0,
      stdout: "# This puzzle is solvable with the goal blank-last\n3 2\n1 2 3\n4 0 5\n",
      stderr: "",
    });
  });

  test("reports a fresh seed, and takes the format from --out", async () => {
    const file = join(scratchFolder(), "puzzle.json");
    const [, seed] = (await mazewright(["puzzle", "--size", "4", "--out", file])).stderr.match(/^seed: (.+)\n$/);
    expect(parsePuzzle(readFileSync(file, "utf8"))).toEqual(generatePuzzle({ size: 4, seed }));
  });
});

describe("puzzle solve", () => {
  test("solves its own text file for the goal in it, unless another is given", async () => {
    const input = (await mazewright("puzzle --tiles 1,2,0,3 --goal blank-last")).stdout;
    expect((await mazewright("puzzle solve -", { input })).stdout).toMatch(/Solved in 1 move.*blank-last/);
    expect((await mazewright("puzzle solve - --goal snail", { input })).stdout).toMatch(/Solved in 0 moves.*snail/);
  });

  test("reads any way of writing the blank in lines of a given size", async () => {
    const input = "1 2 x 4 5 3\n120453\n1,2,,4,5,3\n1 2 6 4 5 3\n";
    const { stdout } = await mazewright("puzzle solve --lines - --rows 2 --goal blank-last --format json", { input });
    expect(stdout.match(/"length":1,/g)).toHaveLength(4);
  });

  test("prints the counts, and the boards with their g, h and f", async () => {
    const { stdout, ...rest } = await mazewright("puzzle solve -", { input: "2\n1 2\n3 0\n" });
    expect(rest).toEqual({ status: 0, stderr: "" });
    expect(stdout.split("\n\n")).toEqual([
      expect.stringMatching(
        /^Solved in 1 move, the shortest. The goal is [\w-]+.\n.*\nStates expanded: 2\nMost states held: 3$/,
      ),
      "start: g=0 h=1 f=1\n1 2\n3 0",
      "left: g=1 h=0 f=1\n1 2\n0 3\n",
    ]);
  });

  test.each([
    ["--size 6", false],
    ["--size 6 --states", true],
    ["--size 3 --no-states", false],
  ])("with %s, shows boards: %s", async (flags, showsBoards) => {
    const { stdout } = await mazewright(`puzzle solve --seed 1 --shuffle 5 ${flags}`);
    expect(stdout.includes("g=5 h=0")).toBe(showsBoards);
    expect(/moves:\n((up|down|left|right)\s){5}$/.test(stdout)).toBe(!showsBoards);
  });

  test("prints the library's answer as JSON", async () => {
    const { stdout } = await mazewright("puzzle solve - --format json", {
      input: (await mazewright("puzzle --size 4 --seed 42")).stdout,
    });
    expect(JSON.parse(stdout)).toEqual(await solvePuzzle(generatePuzzle({ size: 4, seed: 42 })));
  });

  test.each([
    ["--tiles 1,2,3,4,5,6,7,8,0", 1, "--goal blank-last"],
    [`${NINE} --max-h 7 --max-g 22`, 3, "--max-g 22 and --max-h 7"],
    [`${NINE} --search astar --max-expanded 2`, 4, "--max-expanded"],
    [`${NINE} --search idastar --max-expanded 2`, 4, "a --weight such as 3, a higher --max-expanded, or --search auto"],
  ])("%s exits with %i", async (flags, status, words) => {
    expect(await mazewright(`puzzle solve ${flags}`)).toEqual({
      status,
      stdout: expect.stringContaining(words),
      stderr: "",
    });
  });

  test("lets by an option at its default, beside a file", async () => {
    const run = await mazewright("puzzle solve - --no-daily --no-unsolvable", { input: "2\n1 2\n3 0\n" });
    expect(run).toEqual({ status: 0, stdout: expect.stringContaining("Solved in 1 move"), stderr: "" });
  });

  test("refuses a malformed file, and a size beside a file", async () => {
    expectBadInput(await mazewright("puzzle solve -", { input: "2\n1 2\n2 0\n" }), "Line 3", "tile 3 is missing");
    expectBadInput(await mazewright("puzzle solve - --size 2", { input: "2\n1 2\n3 0\n" }), "size", "FILE");
  });
});
