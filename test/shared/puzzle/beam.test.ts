import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { placeGreedily } from "../../../shared/puzzle/beam/greedy.ts";
import { inGroups, lockPlaces, nextEdge, removeEdge, solveByBeam } from "../../../shared/puzzle/beam/index.ts";
import { isSolvable, MOVES, toBoard } from "../../../shared/puzzle/board.ts";
import { Random } from "../../../shared/random.ts";
import { findData } from "../../support/environment.ts";

const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };
const count = (length) => Array.from({ length }, (_, i) => i);
const noStats = () => ({ expanded: 0, maxStored: 0 });

/** A random goal, so the blank's home is anywhere, and a random start from which it can be reached. */
function randomBoard(rows, cols, seed = 0) {
  const random = new Random(`${rows}x${cols}`, seed);
  const puzzle = { rows, cols, tiles: count(rows * cols), goal: count(rows * cols) };
  random.shuffle(puzzle.goal);
  do random.shuffle(puzzle.tiles);
  while (!isSolvable(toBoard(puzzle)));
  return toBoard(puzzle);
}

/** The tiles after some moves, worked out from rows and columns alone. */
function replay({ rows, cols, tiles, blank }, moves) {
  const after = [...tiles];
  let place = after.indexOf(blank);
  for (const move of moves) {
    const [down, right] = STEPS[MOVES[move]];
    const [row, col] = [Math.floor(place / cols) + down, (place % cols) + right];
    if (row < 0 || row >= rows || col < 0 || col >= cols) throw new Error("The blank left the board.");
    after[place] = after[row * cols + col];
    place = row * cols + col;
    after[place] = blank;
  }
  return after;
}

function finish(search) {
  for (let pauses = 0; ; pauses++) {
    const { done, value } = search.next();
    if (done) return { moves: value, pauses };
  }
}

function solve(board) {
  const stats = noStats();
  const { moves, pauses } = finish(solveByBeam(board, stats));
  expect(replay(board, moves)).toEqual(count(board.tiles.length));
  return { moves, pauses, stats };
}

describe("solveByBeam", { timeout: 60_000 }, () => {
  test.each(["2x2", "2x3", "3x2", "2x4", "3x3"])("solves many %s boards", (size) => {
    const [rows, cols] = size.split("x").map(Number);
    for (const seed of count(8)) solve(randomBoard(rows, cols, seed));
  });

  test.each(["2x32", "17x3", "32x32"])("solves a %s board", { tags: "large" }, (size) => {
    const [rows, cols] = size.split("x").map(Number);
    solve(randomBoard(rows, cols));
  });

  test("solves a 10x10 board in under 1,400 moves", { tags: "large" }, () => {
    expect(solve(randomBoard(10, 10)).moves.length).toBeLessThan(1400);
  });

  test("gives a lightly shuffled large board a short answer, and a solved one none", () => {
    const solved = { ...randomBoard(20, 20), tiles: Uint16Array.from(count(400)), blank: 210 };
    const random = new Random("light");
    const shuffle = count(60).map(() => random.below(4));
    expect(solve(solved).moves).toEqual([]);
    expect(solve({ ...solved, tiles: Uint16Array.from(replay(solved, shuffle)) }).moves.length).toBeLessThan(
      shuffle.length,
    );
  });

  test("leaves the board alone, repeats itself, counts its states and pauses", () => {
    const board = randomBoard(4, 4);
    const first = solve(board);
    expect(board).toEqual(randomBoard(4, 4));
    expect(solve(board)).toEqual(first);
    expect(first.stats.maxStored).toBeGreaterThan(first.moves.length);
    expect(first.pauses).toBeGreaterThan(0);
    expect(first.stats.expanded / first.pauses).toBeLessThan(50_000);
  });

  const data = findData("the beam's tests on published boards");
  test.skipIf(!data)("comes within 4% of Korf and Felner's shortest answers", { tags: "large" }, () => {
    const lines = readFileSync(`${data}/puzzles/korf-felner-50.txt`, "utf8").split("\n").slice(0, 4);
    let [found, shortest] = [0, 0];
    for (const line of lines) {
      const numbers = line.trim().split(/\s+/).map(Number);
      found += solve(toBoard({ rows: 5, cols: 5, tiles: numbers.slice(1, -1), goal: count(25) })).moves.length;
      shortest += numbers[26];
    }
    expect(found).toBeLessThanOrEqual(1.04 * shortest);
  });
});

test("the last resort alone solves every shape up to 7x7, edge by edge", () => {
  for (const seed of count(3 * 36)) {
    const start = randomBoard(2 + (seed % 6), 2 + (Math.floor(seed / 6) % 6), seed);
    const way: number[] = [];
    let board = start;
    const bringHome = (tiles) => {
      const { moves } = finish(placeGreedily(board, tiles, noStats()));
      way.push(...moves);
      board = lockPlaces({ ...board, tiles: Uint16Array.from(replay(board, moves)) }, tiles);
    };
    while (board.tiles.length > 4) {
      const edge = nextEdge(board);
      for (const group of inGroups(edge)) bringHome(group);
      board = removeEdge(board, edge);
    }
    bringHome(count(4).filter((tile) => tile !== board.blank));
    expect(replay(start, way)).toEqual(count(start.tiles.length));
  }
});
