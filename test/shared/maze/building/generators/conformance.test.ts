import { describe, expect, test } from "vitest";
import { generateMaze, parseMaze, solveMaze } from "../../../../../shared/index.ts";
import { generators } from "../../../../../shared/maze/building/generators/index.ts";
import { expectPerfect, wallsOf } from "../../../../support/mazes.ts";

const SIZES = ["1×1", "1×9", "9×1", "2×2", "3×3", "7×12", "12×7"];

describe.each(Object.keys(generators))("%s", (algo) => {
  // A labyrinth needs even sides, and ends beside its start.
  const isLabyrinth = algo === "unicursal";
  const suit = (side) => (isLabyrinth ? side + (side % 2) : side);

  test.each(SIZES)("makes a perfect maze of %s, with a way between its ends", (size) => {
    const [rows, cols] = size.split("×").map(Number).map(suit);
    for (let seed = 0; seed < 10; seed++) {
      const maze = generateMaze({ algo, rows, cols, seed });
      expect([...maze.allCells()]).toHaveLength(rows * cols);
      expectPerfect(maze);
      const { path } = solveMaze(maze);
      expect(path.at(0)).toEqual([0, 0]);
      expect(path.at(-1)).toEqual(isLabyrinth ? [1, 0] : [cols - 1, rows - 1]);
    }
  });

  test("gives one maze for a seed, and another for another", () => {
    const walls = (seed) => wallsOf(generateMaze({ algo, seed }));
    const first = walls("a");
    expect(walls("b")).not.toEqual(first);
    expect(walls("a")).toEqual(first);
  });

  test.each([{}, { size: suit(5) }, { rows: suit(3), cols: 8, daily: true }, { start: "2,3", goal: "1,1;9,9" }])(
    "makes the maze of %j again from its options, stored or not",
    (options) => {
      const maze = generateMaze({ algo, ...options });
      const stored = JSON.stringify(maze);
      expect(JSON.stringify(generateMaze(maze.options))).toBe(stored);
      expect(JSON.stringify(generateMaze(parseMaze(stored).options))).toBe(stored);
    },
  );

  test.each([{ start: [4, 4] }, { goal: [0, 7] }, { start: "19,19", goal: "1,1;9,9" }])(
    "keeps its walls with the ends %j",
    (ends) => {
      expect(wallsOf(generateMaze({ algo, seed: 1, ...ends }))).toEqual(wallsOf(generateMaze({ algo, seed: 1 })));
    },
  );

  test("makes and solves a maze of 1000×1000", { tags: "large" }, () => {
    const maze = generateMaze({ algo, size: 1000, seed: "large" });
    let openSides = 0;
    for (const row of wallsOf(maze))
      for (const sides of row) for (let rest = sides; rest; rest >>= 1) openSides += rest & 1;
    expect(openSides).toBe(2 * (1000 * 1000 - 1));
    expect(solveMaze(maze).status).toBe("solved");
  });

  test.each([
    { rows: suit(1), cols: 4096 },
    { rows: 4096, cols: suit(1) },
  ])("makes the longest corridor, %j", { tags: "large" }, (size) => {
    expect(solveMaze(generateMaze({ algo, seed: 1, ...size })).length).toBe(size.rows * size.cols - 1);
  });
});
