import { describe, expect, test } from "vitest";
import { generateMaze } from "../../../shared/index.ts";
import { breadthFirst, SHAPES } from "../../support/mazes.ts";

const endsOf = ({ start, goals }) => ({ start, goals });
const OUTLINES = [...SHAPES.map((shape) => ({ shape, size: 6 })), { mask: "ring", size: 9 }, { size: 1 }];

describe.each(OUTLINES)("ends=farthest on %j", (outline) => {
  test.each(["wilson", "backtracker", "prim"])("has the longest way of all pairs of cells, with %s", (algo) => {
    for (let seed = 0; seed < 3; seed++) {
      const maze = generateMaze({ ...outline, algo, seed, ends: "farthest" });
      const longest = Math.max(...[...maze.allCells()].map((cell) => Math.max(...breadthFirst(maze, cell).values())));
      expect(breadthFirst(maze, maze.start).get(String(maze.goals[0]))).toBe(longest);
    }
  });

  test("is chosen before braiding", () => {
    const options = { ...outline, seed: 1, ends: "farthest" };
    expect(endsOf(generateMaze({ ...options, braid: 1 }))).toEqual(endsOf(generateMaze(options)));
  });
});

test("start and goal each override their own end of the farthest pair", () => {
  const options = { seed: 1, ends: "farthest" };
  const { start, goals } = generateMaze(options);
  expect(endsOf(generateMaze({ ...options, start: "7,7" }))).toEqual({ start: [7, 7], goals });
  expect(endsOf(generateMaze({ ...options, goal: "7,7" }))).toEqual({ start, goals: [[7, 7]] });
});
