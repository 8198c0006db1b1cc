import { expect, test } from "vitest";
import { generateMaze, measureMaze, solveMaze } from "../../../../shared/index.ts";
import { withEnds } from "../../../../shared/maze/model/data.ts";
import { dataOf } from "../../../../shared/maze/model/data-of.ts";
import { breadthFirst } from "../../../support/mazes.ts";
import { expectRefusal } from "../../../support/refusal.ts";

const scoreOf = (options) => measureMaze(generateMaze(options)).difficulty;

function hasWrongTurn(maze) {
  const { path } = solveMaze(maze);
  const onWay = new Set(path.map(String));
  return path.slice(0, -1).some((cell) => maze.links(cell).some((next) => !onWay.has(String(next))));
}

test.each([
  { ends: "left-right" },
  { ends: "random", braid: 0.5 },
  { ends: "farthest", shape: "hex" },
  { ends: "edge-center", shape: "circle", size: 7 },
  { start: "5,5" },
  { goal: "3,0;0,7" },
  { goalDistance: 25 },
  { maskText: "Zoë", size: 30 },
])("the grades hold between the ends of %j", (ends) => {
  for (let seed = 90; seed < 100; seed++) {
    const options = { size: 20, ...ends, seed: `s${seed}` };
    const [easy, medium, hard] = ["easy", "medium", "hard"].map((difficulty) => scoreOf({ ...options, difficulty }));
    expect([easy, medium, hard]).toEqual([easy, medium, hard].toSorted((a, b) => a - b));
    expect(hard).toBeGreaterThan(easy);
    // The ungraded maze is one of the candidates.
    expect(hard).toBeGreaterThanOrEqual(scoreOf(options));
  }
});

test.each([{ size: 3 }, { size: 4 }, { size: 5, ends: "random" }, { shape: "circle", size: 3 }])(
  "an easy maze of %j has a wrong turn",
  (options) => {
    for (let seed = 0; seed < 100; seed++)
      expect(hasWrongTurn(generateMaze({ ...options, seed, difficulty: "easy" }))).toBe(true);
  },
);

test("a corridor, which can have no wrong turn, is easy all the same", () => {
  expect(solveMaze(generateMaze({ rows: 1, cols: 5, difficulty: "easy" })).length).toBe(4);
});

test("candidates that are too short for goalDistance are passed over, and the error gives the longest of all", () => {
  const options = { size: 6, seed: 1, difficulty: "medium" };
  const longestIn = (maze) => Math.max(...breadthFirst(maze, maze.start).values());
  let goalDistance = longestIn(generateMaze({ size: 6, seed: 1 }));
  for (; ; goalDistance++) {
    try {
      expect(solveMaze(generateMaze({ ...options, goalDistance })).length).toBe(goalDistance);
    } catch (error) {
      if (error.name !== "InputError") throw error;
      break;
    }
  }
  expect(goalDistance).toBeGreaterThan(longestIn(generateMaze({ size: 6, seed: 1 })) + 1);
  expectRefusal(() => generateMaze({ ...options, goalDistance }), `at most ${goalDistance - 1},`);
});

test("a graded maze whose ends are moved has no options, since they would give other walls", () => {
  const maze = dataOf(generateMaze({ seed: 1, difficulty: "hard" }));
  expect(withEnds(maze, { start: [5, 5] }).options).toBeUndefined();
  expect(withEnds(maze, { start: [0, 0] }).options).toEqual(maze.options);
});
