import { expect, test } from "vitest";
import { OFF_BOARD, slide, targetsOn } from "../../../shared/puzzle/board.ts";
import { generatePuzzle, solvePuzzle } from "../../../shared/puzzle/index.ts";
import { START, withoutDuplicates } from "../../../shared/puzzle/solving/move-automaton.ts";
import { count, distancesFrom, expectSolution, keyOf } from "../../support/puzzles.ts";

/** The board after each sequence of moves that the automaton allows, by the sequence's length. */
function allowedBoards(tiles, size, longest) {
  const { allowed, next } = withoutDuplicates();
  const boards = count(longest + 1).map(() => []);
  const targets = targetsOn(size);
  const board = Uint16Array.from(tiles);
  const walk = (blank, state, length) => {
    boards[length].push(keyOf(board));
    for (let move = 0; move < 4 && length < longest; move++) {
      const target = targets[4 * blank + move];
      if (target === OFF_BOARD || !(allowed[state] & (1 << move))) continue;
      slide(board, target, blank);
      walk(target, next[4 * state + move], length + 1);
      slide(board, blank, target);
    }
  };
  walk(tiles.indexOf(0), START, 0);
  return boards;
}

test.each([
  [2, 2, 8],
  [2, 3, 21],
  [4, 2, 16],
  [3, 3, 14],
  [4, 4, 10],
])(
  "on %i by %i, every board within %i moves keeps a shortest way, wherever the blank starts",
  (rows, cols, longest) => {
    for (const blank of count(rows * cols)) {
      const tiles = count(rows * cols).map((place) => (place + rows * cols - blank) % (rows * cols));
      const reached = allowedBoards(tiles, { rows, cols }, longest).map((keys) => new Set(keys));
      const distances = distancesFrom(tiles, { rows, cols }, (_, g) => g <= longest);
      expect([...distances].filter(([key, g]) => !reached[g].has(key))).toEqual([]);
    }
  },
);

test("no two ways of up to eight moves lead to the same board", () => {
  const tiles = count(17 * 17).map((place) => (place + 145) % (17 * 17));
  const boards = allowedBoards(tiles, { rows: 17, cols: 17 }, 8).flat();
  expect(new Set(boards).size).toBe(boards.length);
});

test.each([
  [2, 6],
  [4, 3],
  [5, 5],
  [3, 32],
])("IDA* is as short as A* on %i by %i", async (rows, cols) => {
  for (const seed of count(10)) {
    const puzzle = generatePuzzle({ rows, cols, seed, shuffle: 24 });
    const { length } = await solvePuzzle(puzzle, { search: "astar", heuristic: "manhattan" });
    for (const heuristic of ["hamming", "manhattan", "linear-conflict"]) {
      const answer = await solvePuzzle(puzzle, { search: "idastar", heuristic });
      expect(answer).toMatchObject({ length, optimal: true });
      expectSolution(puzzle, answer);
    }
  }
});
