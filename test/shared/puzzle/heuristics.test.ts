import { describe, expect, test } from "vitest";
import { OFF_BOARD, slide, toBoard } from "../../../shared/puzzle/board.ts";
import { heuristics } from "../../../shared/puzzle/heuristics/index.ts";
import { generatePuzzle } from "../../../shared/puzzle/index.ts";
import { Random } from "../../../shared/random.ts";
import { distancesFrom, puzzleOf, tilesOf } from "../../support/puzzles.ts";

const NAMES = Object.keys(heuristics);

describe.each([
  ["snail", 30],
  ["blank-last", 31],
  [[1, 0, 2, 3, 4, 5, 6, 7, 8], 31],
])("the whole 3×3 space of the goal %s", { tags: "large" }, (goal, farthest) => {
  test("no heuristic overestimates, is 0 away from the goal, or is below a weaker one", async () => {
    const puzzle = generatePuzzle({ goal, seed: 1 });
    const distances = distancesFrom(puzzle.goal, puzzle);
    expect([distances.size, [...distances.values()].at(-1)]).toEqual([181_440, farthest]);

    const all = await Promise.all(NAMES.map((name) => heuristics[name](toBoard(puzzle))));
    const faults = [...distances].filter(([key, distance]) => {
      const tiles = new Uint16Array(tilesOf(key).map((tile) => puzzle.goal.indexOf(tile)));
      const [hamming, euclidean, manhattan, ...stronger] = all.map((heuristic) => heuristic.measure(tiles));
      return (
        hamming < Math.min(distance, 1) ||
        euclidean < hamming ||
        manhattan < euclidean ||
        stronger.some((h) => h < manhattan || h > distance)
      );
    });
    expect(faults).toHaveLength(0);
  });
});

test.each([
  ["hamming", "8 1 4/3 2 0/7 6 5", "snail", 5],
  ["manhattan", "8 1 4/3 2 0/7 6 5", "snail", 7],
  // Three pairs are in conflict in the top row and one in the next, but only three tiles need to leave.
  ["linear-conflict", "3 2 1/5 4 6/7 8 0", "blank-last", 6 + 2 * 3],
])("%s of %s", (name, board, goal, h) => {
  const start = toBoard(puzzleOf(board, goal));
  expect(heuristics[name](start).measure(start.tiles)).toBe(h);
});

test.each(NAMES)("%s updates to what it measures, along a random walk", async (name) => {
  const random = new Random(name);
  for (const size of ["3x3", "4x4", ...(name === "pattern" ? [] : ["2x5", "7x3", "2x32", "32x2", "32x32"])]) {
    const [rows, cols] = size.split("x").map(Number);
    // A shuffle leaves most tiles in their home lines, where conflicts are.
    const board = toBoard(generatePuzzle({ rows, cols, seed: 1, shuffle: 2000 }));
    const { tiles, targets } = board;
    const heuristic = await heuristics[name](board);
    for (let step = 0, h = heuristic.measure(tiles); step < 3000; step++) {
      const place = tiles.indexOf(board.blank);
      const target = targets[4 * place + random.below(4)];
      if (target === OFF_BOARD) continue;
      h = heuristic.afterSlide(h, tiles, target, place);
      slide(tiles, target, place);
      expect(h).toBe(heuristic.measure(tiles));
    }
  }
});
