import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { generateMaze, parseMaze, solveMaze, toText } from "../../../../../shared/index.ts";
import { outlines } from "../../../../../shared/maze/building/masks/outlines.ts";
import { toDrawable } from "../../../../../shared/maze/drawing/drawable.ts";
import { dataOf } from "../../../../../shared/maze/model/data-of.ts";
import { someMask } from "../../../../support/masks.ts";
import { isLinked, wallsOf } from "../../../../support/mazes.ts";

const forMazes = (check, settings = {}) =>
  fc.assert(
    fc.property(someMask(7), fc.nat(), fc.boolean(), (mask, seed, solution) => {
      const maze = generateMaze({ mask, seed, islands: "bridge", ...settings });
      fc.pre([...maze.allCells()].length > 1);
      check(maze, solution);
    }),
    { seed: 1, numRuns: 500 },
  );

describe.each(["square", "hex", "triangle"] as const)("gaps among %s cells", (shape) => {
  const countGaps = (maze) => toDrawable(dataOf(maze)).gaps.length;

  test("both default ends get one", async () => {
    for (const mask of Object.keys(outlines)) expect(countGaps(generateMaze({ mask, shape })), mask).toBe(2);
    await forMazes((maze) => expect(countGaps(maze)).toBe(2), { shape });
  });

  test("an end beside a hole gets none", () => {
    const mask = "......./......./...X.../......./.......";
    expect(countGaps(generateMaze({ mask, shape, start: [2, 2], goal: [4, 2] }))).toBe(0);
  });
});

describe("a masked maze's text reads back", () => {
  test.each(["ascii", "unicode"] as const)("as %s", async (style) => {
    await forMazes((maze, solution) => {
      const read = parseMaze(toText(maze, { style, solution }));
      expect([wallsOf(read), read.start, read.goals]).toEqual([wallsOf(maze), maze.start, maze.goals]);
    });
  });

  test("as blocks, with a cell for each tile", async () => {
    const tileOf = ([x, y]) => [2 * x + 1, 2 * y + 1];
    await forMazes((maze, solution) => {
      const read = parseMaze(toText(maze, { style: "blocks", solution }));
      expect([read.start, read.goals]).toEqual([tileOf(maze.start), maze.goals.map(tileOf)]);
      expect(solveMaze(read).length).toBe(2 * solveMaze(maze).length);
      for (const cell of maze.allCells()) {
        for (const [x, y] of maze.links(cell)) {
          expect(isLinked(read, tileOf(cell), [cell[0] + x + 1, cell[1] + y + 1])).toBe(true);
        }
      }
      // The cells, the passages of a tree, and two gaps.
      expect([...read.allCells()]).toHaveLength(2 * [...maze.allCells()].length + 1);
    });
  });
});
