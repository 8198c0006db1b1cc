import { expect, test } from "vitest";
import { generateMaze, measureMaze } from "../../shared/index.ts";
import { OUTLINE_NAMES } from "../../shared/maze/building/masks/options.ts";
import { measureWay } from "../../shared/maze/measure.ts";
import { dataOf } from "../../shared/maze/model/data-of.ts";
import { levelOptions } from "../../site/maze/levels.ts";

const easy = (options, seed = 1) => generateMaze({ ...options, ...levelOptions("easy", options), seed });

test.each(["LILY", "EMMA", "ALEXANDER", "André"])(
  "an easy %s has choices, and another maze for each seed",
  (maskText) => {
    const mazes = [1, 2, 3].map((seed) => easy({ maskText, smooth: "true" }, seed));
    for (const maze of mazes) expect(measureMaze(maze).forks).toBeGreaterThanOrEqual(maskText.length);
    expect(new Set(mazes.map((maze) => JSON.stringify({ ...maze.toJSON(), options: null }))).size).toBe(3);
    expect(easy({ maskText, reveal: "true" }).options.reveal).toBe(true);
  },
);

test("every easy outline is a small maze with a wrong turn, and can be hidden", () => {
  for (const mask of OUTLINE_NAMES) {
    const maze = easy({ mask, smooth: "true" });
    const { cellCount } = measureMaze(maze);
    expect(cellCount, mask).toBeGreaterThanOrEqual(35);
    expect(cellCount, mask).toBeLessThanOrEqual(130);
    expect(measureWay(dataOf(maze)).wrongTurns, mask).toBeGreaterThan(0);
    expect(easy({ mask, reveal: "true" }).options.reveal, mask).toBe(true);
  }
}, 60_000);
