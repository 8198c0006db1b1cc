import { expect, test } from "vitest";
import { generatePuzzle, solvePuzzle } from "../../../shared/puzzle/index.ts";

const small = generatePuzzle({ tiles: [8, 6, 7, 0, 4, 5, 2, 3, 1] });
const large = generatePuzzle({ size: 4, seed: 1, shuffle: 60 });

test("a beam's answer names its own score, and holds fewer boards than there are", async () => {
  const answer = await solvePuzzle(small, { maxExpanded: 10 });
  expect(answer).toMatchObject({ status: "solved", search: "beam", heuristic: "beam-score", cost: answer.length });
  expect(answer.stats.maxStored).toBeLessThan(181_440 / 2);
});

test.each([
  ...["astar", "uniform", "greedy", "bfs", "dfs", "idastar"].map((search) => [search, small]),
  ["idastar", large],
])("onExpand is told of each state that %s expands, and changes nothing", async (search, puzzle) => {
  const options = { search, maxExpanded: 5000 };
  const seen = [];
  const answer = await solvePuzzle(puzzle, { ...options, onExpand: (step) => seen.push(step) });
  expect(answer).toEqual(await solvePuzzle(puzzle, options));
  expect(seen).toHaveLength(answer.stats.expanded);
  expect(seen[0]).toMatchObject({ state: puzzle.tiles, g: 0, depth: 0 });
  if (answer.status === "solved") expect(seen.at(-1)).toMatchObject({ state: puzzle.goal, h: 0 });
  if (search === "idastar") expect(answer.stats.maxStored).toBe(1 + Math.max(...seen.map(({ depth }) => depth)));
});

test.each(["auto", "astar", "greedy", "bfs", "dfs", "idastar"])("%s keeps to maxDepth", async (search) => {
  const puzzle = generatePuzzle({ size: 3, seed: 1, shuffle: 14 });
  const { length } = await solvePuzzle(puzzle);
  expect(await solvePuzzle(puzzle, { search, maxDepth: length })).toMatchObject({ length, cost: length });
  const tooFew = await solvePuzzle(puzzle, { search, maxDepth: length - 1 });
  expect(tooFew).toMatchObject({ status: "out-of-limits", limitsHit: ["maxDepth"] });
});
