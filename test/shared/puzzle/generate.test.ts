import { expect, test } from "vitest";
import { generatePuzzle, solvePuzzle } from "../../../shared/puzzle/index.ts";
import { count, distancesFrom, keyOf, tilesIn } from "../../support/puzzles.ts";
import { expectRefusal } from "../../support/refusal.ts";

const SMALL = { rows: 2, cols: 3 };
const solvable = distancesFrom(generatePuzzle(SMALL).goal, SMALL);

test.each([
  ["snail", "1 2/0 3"],
  ["snail", "1 2 3/8 0 4/7 6 5"],
  ["snail", "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7"],
  ["snail", "1 2 3 4 5/16 17 18 19 6/15 24 0 20 7/14 23 22 21 8/13 12 11 10 9"],
  ["snail", "1 2 3/10 11 4/9 0 5/8 7 6"],
  ["snail", "1 2 3 4/10 11 0 5/9 8 7 6"],
  ["Blank_Last", "1 2 3/4 5 0"],
  ["blank-first", "0 1/2 3/4 5"],
])("the goal %s is %s", (goal, board) => {
  const rows = board.split("/").length;
  expect(generatePuzzle({ goal, rows, cols: tilesIn(board).length / rows }).goal).toEqual(tilesIn(board));
});

test.each([false, true])("draws each of the 360 boards of 2 by 3 equally often, with unsolvable %s", (unsolvable) => {
  const draws = Map.groupBy(count(360 * 30), (seed) => keyOf(generatePuzzle({ ...SMALL, seed, unsolvable }).tiles));
  expect([...draws.keys()].filter((key) => solvable.has(key) !== unsolvable)).toHaveLength(360);
  expect(draws.size).toBe(360);
  // A fair draw exceeds 448 once in a thousand times, with 359 degrees of freedom.
  expect([...draws.values()].reduce((sum, { length }) => sum + (length - 30) ** 2 / 30, 0)).toBeLessThan(448);
});

test("shuffle makes that many moves, and never steps straight back", () => {
  for (const shuffle of count(30)) {
    const distance = solvable.get(keyOf(generatePuzzle({ ...SMALL, seed: shuffle, shuffle }).tiles));
    expect(distance).toBeLessThanOrEqual(shuffle);
    expect(distance % 2).toBe(shuffle % 2);
    // The shortest circle of moves has twelve.
    if (shuffle <= 6) expect(distance).toBe(shuffle);
  }
});

test("a seed keeps its board", () => {
  expect(generatePuzzle({ size: 4, seed: 42 }).tiles).toEqual(tilesIn("5 7 8 4/15 3 9 1/10 2 11 13/12 0 6 14"));
});

test.each([
  [{}],
  [{ size: 32, daily: true, seed: "x" }],
  [{ rows: 2, cols: 7, goal: "blank-first", shuffle: 50 }],
  [{ shuffle: 0, unsolvable: true }],
  [{ goal: [3, 0, 1, 2] }],
  [{ cols: 2, tiles: "1,2,3,4,_,5", goal: "0 1 2 3 4 5" }],
])("the options of a puzzle made with %j make it again", (options) => {
  const puzzle = generatePuzzle(options);
  expect(generatePuzzle(JSON.parse(JSON.stringify(puzzle)).options)).toEqual(puzzle);
});

test.each([
  [{ size: 1 }, ["size", "2 to 32"]],
  [{ rows: 33 }, ["rows", "33"]],
  [{ shuffle: 1_000_001 }, ["shuffle", "1,000,000"]],
  [{ goal: "spiral" }, ["goal", "spiral", "snail"]],
  [{ goal: [1, 2, 3, 0], size: 3 }, ["goal", "9 tiles", "has 4"]],
  [{ tiles: [1, 2, 3, 4, 5, 0] }, ["tiles", "6 tiles", "square"]],
  [{ tiles: [1, 2, 2, 0] }, ["tile 2 appears twice", "tile 3 is missing"]],
  [{ tiles: [1, 2, 3, 0], seed: 1 }, ["seed", "with tiles"]],
])("refuses %j", (options, words) => {
  expectRefusal(() => generatePuzzle(options), ...words);
});

test.each([
  { rows: 2, cols: 2 },
  { rows: 2, cols: 3, goal: "blank-first" },
  { rows: 3, cols: 3 },
])("goalDistance gives every distance that %j has, and no other", (size) => {
  const distances = distancesFrom(generatePuzzle(size).goal, size);
  const farthest = [...distances.values()].reduce((one, other) => Math.max(one, other));
  for (const goalDistance of count(farthest + 1)) {
    for (const seed of count(5))
      expect(distances.get(keyOf(generatePuzzle({ ...size, goalDistance, seed }).tiles))).toBe(goalDistance);
  }
  expectRefusal(() => generatePuzzle({ ...size, goalDistance: farthest + 1 }), `at most ${farthest}`);
});

test("goalDistance draws every board at that distance", () => {
  const drawn = count(600).map((seed) => keyOf(generatePuzzle({ ...SMALL, goalDistance: 12, seed }).tiles));
  expect(new Set(drawn)).toEqual(new Set([...solvable.keys()].filter((key) => solvable.get(key) === 12)));
});

test.each([
  [2, 5],
  [3, 4],
  [4, 4],
  [5, 5],
])("goalDistance is exact at %i by %i", async (rows, cols) => {
  for (const [seed, goalDistance] of [0, 1, 2, 9, 20, 29, 30, 30].entries()) {
    const puzzle = generatePuzzle({ rows, cols, goalDistance, seed });
    expect(await solvePuzzle(puzzle, { search: "astar", heuristic: "manhattan" })).toMatchObject({
      length: goalDistance,
      optimal: true,
    });
    expect(generatePuzzle(puzzle.options)).toEqual(puzzle);
  }
});

test.each([
  [{ size: 4, goalDistance: 31 }, "at most 30"],
  [{ size: 6, goalDistance: 3 }, "up to 25 places"],
  [{ goalDistance: 3, shuffle: 3 }, "shuffle"],
  [{ goalDistance: 0, unsolvable: true }, "unsolvable"],
  [{ goalDistance: 3, tiles: [1, 2, 0, 3] }, "tiles"],
])("%j is refused", (options, words) => expectRefusal(() => generatePuzzle(options), "goalDistance", words));
