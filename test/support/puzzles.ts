import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { generatePuzzle } from "../../shared/puzzle/index.ts";

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

export const count = (length) => Array.from({ length }, (_, i) => i);
export const tilesIn = (text) => text.split(/[ /]/).map(Number);

/** A board written as `8 1 4/3 2 0/7 6 5`. */
export function puzzleOf(text, goal = "snail") {
  return generatePuzzle({ tiles: tilesIn(text), rows: text.split("/").length, goal });
}

/** A board as text, with a character for each tile. */
export const keyOf = (tiles) => String.fromCharCode(...tiles);
export const tilesOf = (key) => Array.from(key, (tile) => tile.charCodeAt(0));

/** The board after a move of the blank, or nothing if that leaves the board. */
function moved(key, { rows, cols }, move) {
  const blank = key.indexOf("\0");
  const [x, y] = [(blank % cols) + STEPS[move][0], Math.floor(blank / cols) + STEPS[move][1]];
  if (x < 0 || x >= cols || y < 0 || y >= rows) return undefined;
  const [a, b] = blank < y * cols + x ? [blank, y * cols + x] : [y * cols + x, blank];
  return key.slice(0, a) + key[b] + key.slice(a + 1, b) + key[a] + key.slice(b + 1);
}

/** Breadth-first search: the moves from `start` to each board, on ways whose boards all pass `admits(key, g)`. */
export function distancesFrom(start, size, admits = (_key, _g) => true) {
  const distances = new Map(admits(keyOf(start), 0) ? [[keyOf(start), 0]] : []);
  for (const [key, g] of distances) {
    for (const move in STEPS) {
      const next = moved(key, size, move);
      if (next && !distances.has(next) && admits(next, g + 1)) distances.set(next, g + 1);
    }
  }
  return distances;
}

/** Expects the moves of an answer to lead to the goal. Returns the keys of the boards on the way. */
export function expectSolution(puzzle, answer) {
  expect(answer).toMatchObject({ status: "solved", length: answer.moves?.length });
  const way = [keyOf(puzzle.tiles)];
  for (const move of answer.moves) way.push(moved(way.at(-1), puzzle, move));
  expect(tilesOf(way.at(-1))).toEqual(puzzle.goal);
  return way;
}

/** Each line of such a file is a number, the tiles and the shortest length. */
export function readPublished(file, goal) {
  return readFileSync(file, "utf8")
    .match(/^\d.*/gm)
    .map((line) => line.trim().split(/\s+/).map(Number))
    .map((numbers) => ({ puzzle: generatePuzzle({ tiles: numbers.slice(1, -1), goal }), length: numbers.at(-1) }));
}
