import * as fc from "fast-check";
import { expect, test } from "vitest";
import { checkSolution, editMaze, generateMaze, solveMaze } from "../../shared/index.ts";
import { checkSolution as checkPuzzle, generatePuzzle } from "../../shared/puzzle/index.ts";
import { between } from "../support/arbitraries.ts";
import { anyLevel, costOfPath, dijkstra, movesOf } from "../support/movement.ts";

const dice = fc.array(between(0, 9999), { maxLength: 12 });

test("a path of cells gets the verdict of a replay over links", async () => {
  await fc.assert(
    fc.property(anyLevel, dice, ({ maze, options, cells, picks: [start, ...goal] }, rolls) => {
      const moves = movesOf(maze, options);
      const path = [start];
      for (const roll of rolls) {
        const legal = moves(path.at(-1)).map(([cell]) => cell);
        const choices = roll % 11 === 0 || legal.length === 0 ? cells : legal;
        path.push(choices[roll % choices.length]);
      }
      const bad = path.findIndex((_, i) => Number.isNaN(costOfPath(moves, path.slice(0, i + 1))));
      const walked = bad < 0 ? path : path.slice(0, bad);
      const costs = dijkstra(moves, [start]);
      const best = Math.min(...goal.map((cell) => costs.get(String(cell)) ?? Infinity));
      const cost = costOfPath(moves, walked);
      const solved = bad < 0 && goal.map(String).includes(String(path.at(-1)));
      expect(checkSolution(maze, path, { ...options, start, goal })).toEqual({
        valid: bad < 0,
        firstBad: bad < 0 ? null : bad - 1,
        solved,
        length: walked.length - 1,
        cost: expect.closeTo(cost, 8),
        best: best === Infinity ? null : expect.closeTo(best, 8),
        optimal: solved && cost - best < 1e-8,
      });
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  { shape: "hex" },
  { shape: "triangle" },
  { shape: "circle" },
  { wrap: "both" },
  { weave: 1 },
  { braid: 1, diagonal: true, cutCorners: true },
])("a solution with %o is optimal in each form, and is not solved without its last move", (given) => {
  const { diagonal, cutCorners, ...options } = given;
  const [maze, move] = [generateMaze({ size: 8, seed: 1, ...options }), { diagonal, cutCorners }];
  const { moves, path, cost } = solveMaze(maze, move);
  for (const form of [moves, moves.join(" "), moves.join(", ").toUpperCase(), path, path.join(";")]) {
    expect(checkSolution(maze, form, move)).toMatchObject({ optimal: true, cost, length: moves.length });
  }
  expect(checkSolution(maze, moves.slice(0, -1), move)).toMatchObject({ valid: true, solved: false, optimal: false });
});

const LOOP = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];
const room = editMaze(generateMaze({ size: 2, seed: 1 }), { open: LOOP.map((cell, i) => [cell, LOOP[(i + 1) % 4]]) });

test.each([
  "RD",
  "r d",
  "Right, Down.",
  "right -> down",
  "right → down",
  '["right", "down"]',
  "['R', 'D']",
  "“right”, “down”",
  "**RD**",
  "```text\nright\r\ndown\n```",
  "1. Right\n2. Down",
  "- `right`\n- `down`",
  "(0, 0) -> (1, 0) -> (1, 1)",
  "[(0,0), (1,0), (1,1)]",
  "1. (0,0)\n2. (1,0)\n3. (1,1)",
])("%j is right and then down", (text) => {
  expect(checkSolution(room, text)).toMatchObject({ optimal: true, length: 2 });
});

test.each([
  ["The answer is right, down", 0],
  ["right, then down", 1],
  ["right x2, down", 1],
  ["R2 D", 0],
  ["2 right", 0],
  ["right, down ...", 2],
  ["right, ~~down~~", 1],
  ["→ ↓", 0],
  ["right, →, down", 1],
  ["down-right", 0],
  ["RD done", 2],
  ["(1,0) (1,1)", 0],
  ["(0,0) (1,0.5)", 0],
  ["(0,0) (-1,0)", 0],
  ["(0,0) right", 0],
  [["right", null], 1],
  [["RD"], 0],
])("%j has a bad move at %i", (moves, firstBad) => {
  expect(checkSolution(room, moves)).toMatchObject({ valid: false, solved: false, firstBad, length: firstBad });
});

test.each(["DR, UL", "down right, up left"])("%j could be diagonal moves, so with them it is bad", (text) => {
  expect(checkSolution(room, text)).toMatchObject({ valid: true, length: 4 });
  expect(checkSolution(room, text, { diagonal: true }).firstBad).toBe(0);
});

test("moves that are no list or text are refused", () => {
  expect(() => checkSolution(room, 5)).toThrow("moves must be a list or text");
});

const STEPS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };

function slid(tiles, letter) {
  const from = tiles.indexOf(0);
  const [x, y] = [(from % 3) + STEPS[letter][0], Math.floor(from / 3) + STEPS[letter][1]];
  return x >= 0 && x < 3 && y >= 0 && y < 2 && tiles.with(from, tiles[3 * y + x]).with(3 * y + x, 0);
}

test("a puzzle's verdict is that of a replay and a breadth-first search", async () => {
  const { goal } = generatePuzzle({ rows: 2, cols: 3, seed: 1 });
  const depths = new Map([[String(goal), 0]]);
  for (const [board, depth] of depths) {
    const nexts = Object.keys(STEPS).map((letter) => slid(board.split(",").map(Number), letter));
    for (const next of nexts) if (next && !depths.has(String(next))) depths.set(String(next), depth + 1);
  }
  const letters = fc.array(fc.constantFrom(...Object.keys(STEPS)), { maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(between(0, 99), between(0, 3), letters, async (seed, shuffle, moves) => {
      const puzzle = generatePuzzle({ rows: 2, cols: 3, seed, ...(shuffle ? { shuffle } : { unsolvable: true }) });
      let [tiles, length] = [puzzle.tiles, 0];
      while (length < moves.length && slid(tiles, moves[length])) tiles = slid(tiles, moves[length++]);
      const valid = length === moves.length;
      const solved = valid && String(tiles) === String(goal);
      const best = depths.get(String(puzzle.tiles)) ?? null;
      const expected = { valid, firstBad: valid ? null : length, solved, length, cost: length, best };
      expect(await checkPuzzle(puzzle, moves.join(""))).toEqual({ ...expected, optimal: solved && length === best });
    }),
    { seed: 1, numRuns: 500 },
  );
});
