import { expect, test } from "vitest";
import { generatePuzzle, solvePuzzle } from "../../../shared/puzzle/index.ts";
import { expectSolution } from "../../support/puzzles.ts";

// Each of these takes enough rounds for its tree to be split.
const SEEDS = [0, 21, 25, 51];
const puzzleOf = (seed) => generatePuzzle({ size: 4, seed });

/** Whether one slide leads from a board to the other. */
function areNeighbours(a, b) {
  const [from, to] = [a.indexOf(0), b.indexOf(0)];
  const apart = Math.abs((from % 4) - (to % 4)) + Math.abs((from >> 2) - (to >> 2));
  return apart === 1 && `${a.with(from, a[to]).with(to, 0)}` === `${b}`;
}

test.each(SEEDS)("the ordered search of seed %i is as short as one in plain order", async (seed) => {
  const puzzle = puzzleOf(seed);
  const answer = await solvePuzzle(puzzle);
  const { length } = await solvePuzzle(puzzle, { search: "idastar", heuristic: "linear-conflict" });
  expect(answer).toMatchObject({ length, optimal: true });
  expect(answer.stats.maxStored).toBeGreaterThan(length + 1);
  expectSolution(puzzle, answer);
});

test.each(SEEDS)("its trace for seed %i has every state and its parent, within any limit or budget", async (seed) => {
  const puzzle = puzzleOf(seed);
  const { length, stats } = await solvePuzzle(puzzle);
  for (const [status, limit] of [
    ["solved", { maxG: length }],
    ["out-of-limits", { maxG: length - 1 }],
    ["out-of-budget", { maxExpanded: stats.expanded - 1 }],
  ]) {
    const options = { search: "idastar", ...limit };
    const { trace, ...answer } = await solvePuzzle(puzzle, { ...options, trace: 100_000 });
    expect(answer.status).toBe(status);
    expect(answer).toEqual(await solvePuzzle(puzzle, options));
    expect(trace.filter(({ event }) => event === "close").length).toBe(answer.stats.expanded);
    expect(trace.filter(({ state, parent, g }) => (parent ? !areNeighbours(parent, state) : g !== 0))).toEqual([]);
  }
});

test("a long search holds a bounded number of subtrees", async () => {
  const puzzle = generatePuzzle({ tiles: [0, 12, 9, 13, 15, 11, 10, 14, 3, 7, 2, 5, 4, 8, 6, 1], goal: "blank-last" });
  const { status, stats } = await solvePuzzle(puzzle, { search: "idastar", maxExpanded: 3_000_000 });
  expect([status, stats.expanded]).toEqual(["out-of-budget", 3_000_000]);
  expect(stats.maxStored).toBeGreaterThan(1024);
  expect(stats.maxStored).toBeLessThan(1024 + 100);
});
