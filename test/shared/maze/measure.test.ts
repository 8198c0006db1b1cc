import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { generateMaze, measureMaze, solveMaze } from "../../../shared/index.ts";
import { anyMaze, forAll } from "../../support/arbitraries.ts";
import { root } from "../../support/environment.ts";
import { blockMaze, breadthFirst, countWays, deadEndsOf, passagesOf, SHAPES } from "../../support/mazes.ts";
import { expectRefusal } from "../../support/refusal.ts";

const page = readFileSync(join(root, "docs/algorithms.md"), "utf8");

const CLASSICS = ["binary-tree", "sidewinder", "aldous-broder", "wilson", "hunt-and-kill", "backtracker"];
const LEVELS = ["easy", "medium", "hard"];
const NO_WAY = { solutionLength: null, turns: null, forks: null, traps: null, difficulty: null };

function countsOf(maze) {
  const cells = [...maze.allCells()];
  const regions = new Set(cells.map((cell) => [...breadthFirst(maze, cell).keys()].sort()[0]));
  const moves = breadthFirst(maze, maze.start);
  const lengths = maze.goals.map((goal) => moves.get(String(goal))).filter((length) => length !== undefined);
  return {
    cellCount: cells.length,
    deadEnds: deadEndsOf(maze).length,
    junctions: cells.filter((cell) => countWays(maze, cell) >= 3).length,
    loops: passagesOf(maze).size - cells.length + regions.size,
    ...(lengths.length > 0 ? { solutionLength: Math.min(...lengths) } : NO_WAY),
  };
}

test("a maze small enough to count by eye", () => {
  expect(measureMaze(blockMaze("S...#/#.#.#/#...G/#.###"))).toEqual({
    cellCount: 11,
    deadEnds: 3,
    junctions: 3,
    loops: 1,
    solutionLength: 6,
    turns: 2,
    forks: 2,
    traps: 0,
    difficulty: 2.16,
  });
});

test("the counts hold with loops, closed-off parts, missing cells and many goals", async () => {
  await forAll(anyMaze, (maze) => expect(measureMaze(maze)).toMatchObject(countsOf(maze)), 60);
});

describe.each(SHAPES)("%s", (shape) => {
  test("has the counts of a braided maze", () => {
    const maze = generateMaze({ shape, size: 6, braid: 0.7, seed: 1 });
    expect(measureMaze(maze)).toMatchObject(countsOf(maze));
  });

  test.each([1, 2, 3])("has the turns and forks of the solver's way (seed %i)", (seed) => {
    const maze = generateMaze({ shape, algo: "wilson", size: 10, seed });
    const { moves, path, length } = solveMaze(maze);
    const turns = moves.filter((move, i) => i > 0 && move !== moves[i - 1]).length;
    const forks = path.filter((cell) => countWays(maze, cell) >= 3).length;
    const difficulty = expect.closeTo(forks + (turns + length) / 50, 9);
    expect(measureMaze(maze)).toMatchObject({ loops: 0, solutionLength: length, turns, forks, difficulty });
  });

  test.each([0, 0.5])("scores rise from easy to hard for every seed, with braid=%d", (braid) => {
    for (let seed = 0; seed < 10; seed++) {
      const score = (difficulty) => measureMaze(generateMaze({ shape, size: 12, braid, seed, difficulty })).difficulty;
      const [easy, medium, hard] = LEVELS.map(score);
      expect(easy < medium && medium < hard).toBe(true);
      // The ungraded maze is one of the candidates.
      expect(easy <= score(undefined) && score(undefined) <= hard).toBe(true);
    }
  });
});

test.each(["...", "S..", "S#G"])("%s has no measures of a solution", (drawing) => {
  expect(measureMaze(blockMaze(drawing))).toMatchObject(NO_WAY);
});

test("only a maze can be measured", () => {
  expectRefusal(() => measureMaze({ ...generateMaze() }), "parseMaze");
});

test.each(CLASSICS)(
  "the median forks of %s rise with difficulty, and hard has 1.5 times easy's",
  { tags: "large" },
  (algo) => {
    const [easy, medium, hard] = LEVELS.map((difficulty) => {
      const forks = Array.from(
        { length: 101 },
        (_, seed) => measureMaze(generateMaze({ algo, seed, difficulty })).forks,
      );
      return forks.sort((a, b) => a - b)[50];
    });
    expect(easy).toBeLessThan(medium);
    expect(medium).toBeLessThan(hard);
    expect(hard).toBeGreaterThanOrEqual(1.5 * easy);
    expect(page).toMatch(new RegExp(`\`${algo}\` +\\| ${easy} +\\| ${medium} +\\| ${hard} `));
  },
);
