import { describe, expect, test } from "vitest";
import { generatePuzzle, solvePuzzle } from "../../../shared/puzzle/index.ts";
import { count, expectSolution, puzzleOf, tilesOf } from "../../support/puzzles.ts";

const NINE = "8 1 4/3 2 0/7 6 5";
const nine = puzzleOf(NINE);
const large = generatePuzzle({ size: 5, seed: 1 });
const SEARCHES = ["astar", "uniform", "greedy", "idastar"];

test.each([
  [NINE, "snail", {}, { length: 9, optimal: true, search: "astar", heuristic: "pattern", limitsHit: [] }],
  [NINE, "snail", { maxG: 9 }, { length: 9, optimal: true }],
  [NINE, "snail", { maxG: 8 }, { status: "out-of-limits", limitsHit: ["maxG"] }],
  [NINE, "snail", { maxH: 7 }, { length: 23, optimal: false, heuristic: "manhattan", limitsHit: ["maxH"] }],
  [NINE, "snail", { maxH: 7, maxG: 22 }, { status: "out-of-limits", limitsHit: ["maxG", "maxH"] }],
  [NINE, "snail", { search: "idastar", weight: 1e308 }, { status: "solved" }],
  ["4 8 3/1 6 5/7 0 2", "snail", { maxG: 17, weight: 3 }, { length: 17 }],
  ["4 8 3/1 6 5/7 0 2", "snail", { maxG: 17, search: "greedy" }, { length: 17 }],
  ["2 3 6/7 8 5/1 0 4", "snail", { search: "astar", heuristic: "pattern" }, { length: 17 }],
  ["7 8 0/6 5 4/1 2 3", "blank-last", { search: "idastar", heuristic: "linear-conflict" }, { length: 26 }],
  ["1 2 3/4 5 6/7 8 0", "snail", {}, { status: "unsolvable" }],
  ["1 2 3/4 5 6/7 8 0", "snail", { maxG: 0, maxExpanded: 0 }, { status: "unsolvable", limitsHit: [] }],
  ["1 2 3/4 5 6/7 8 0", "blank-last", { maxG: 0, maxH: 0, search: "idastar" }, { length: 0, optimal: true }],
  ["1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12", "blank-last", {}, { moves: ["down"] }],
  ["1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0", "blank-last", {}, { status: "unsolvable", stats: { expanded: 0 } }],
])("%s to %s with %j", async (board, goal, options, expected) => {
  const puzzle = puzzleOf(board, goal);
  const answer = await solvePuzzle(puzzle, options);
  expect(answer).toMatchObject(expected);
  if (answer.status === "solved") expectSolution(puzzle, answer);
  expect(await solvePuzzle(puzzle, options)).toEqual(answer);
  expect(puzzle).toEqual(puzzleOf(board, goal));
});

describe("on a 4×4 board", () => {
  test.each(count(16))("the pattern tables give shortest answers with the blank's home at %i", async (home) => {
    const goal = count(16).map((place) => (place + 16 - home) % 16);
    for (const seed of count(4)) {
      const puzzle = generatePuzzle({ goal, seed, shuffle: 44 });
      const { length } = await solvePuzzle(puzzle, { search: "idastar", heuristic: "linear-conflict" });
      for (const search of ["auto", "astar"]) {
        const answer = await solvePuzzle(puzzle, { search });
        expect(answer).toMatchObject({ length, optimal: true, heuristic: "pattern" });
        expectSolution(puzzle, answer);
      }
    }
  });

  test("searches for different goals can take turns", async () => {
    const puzzles = ["snail", "blank-first"].map((goal) => generatePuzzle({ size: 4, seed: 1, goal }));
    const turns = [];
    const together = await Promise.all(
      puzzles.map((puzzle, i) => solvePuzzle(puzzle, { onProgress: () => turns.push(i) })),
    );
    expect(turns.join("")).toMatch(/010|101/);
    for (const [i, puzzle] of puzzles.entries()) expect(together[i]).toEqual(await solvePuzzle(puzzle));
  });

  test.each(["maxG", "maxF", "maxDepth"])("%s holds to the move", async (limit) => {
    const puzzle = generatePuzzle({ size: 4, seed: 42 });
    const { length } = await solvePuzzle(puzzle);
    expect(await solvePuzzle(puzzle, { [limit]: length })).toMatchObject({ length, optimal: true });
    expect(await solvePuzzle(puzzle, { [limit]: length - 1 })).toMatchObject({
      status: "out-of-limits",
      limitsHit: [limit],
    });
  });
});

describe("budgets", () => {
  test.each(SEARCHES)("%s stops at exactly maxExpanded, with a hint", async (search) => {
    for (const puzzle of [large, generatePuzzle({ size: 4, seed: 1 })]) {
      for (const maxExpanded of [0, 1, 40]) {
        expect(await solvePuzzle(puzzle, { search, maxExpanded })).toMatchObject({
          status: "out-of-budget",
          stats: { expanded: maxExpanded },
          hint: expect.stringContaining("auto"),
        });
      }
    }
  });

  test.each(SEARCHES)("%s needs no more budget than it reports", async (search) => {
    const puzzle = generatePuzzle({ size: 4, seed: 1, shuffle: 12 });
    const answer = await solvePuzzle(puzzle, { search });
    expect(await solvePuzzle(puzzle, { search, maxExpanded: answer.stats.expanded })).toEqual(answer);
  });

  test("the default ends a hopeless search", { tags: "large" }, async () => {
    const answer = await solvePuzzle(generatePuzzle({ size: 32, seed: 1 }), { search: "astar" });
    expect(answer.status).toBe("out-of-budget");
  });

  test("auto falls back on a beam, and withholds its answer if that breaks a limit", { tags: "large" }, async () => {
    const answer = await solvePuzzle(large, { maxExpanded: 100 });
    expect(answer).toMatchObject({ search: "beam", optimal: false });
    expectSolution(large, answer);
    const refused = await solvePuzzle(large, { maxExpanded: 100, maxG: answer.length - 1 });
    expect(refused).toMatchObject({
      status: "out-of-budget",
      limitsHit: ["maxG"],
      hint: expect.stringMatching(/limits/),
    });
    expect(refused.moves).toBeUndefined();
  });

  test("auto proves the shortest answer for a large board near its goal", async () => {
    const answer = await solvePuzzle(generatePuzzle({ size: 32, seed: 1, shuffle: 12 }));
    expect(answer).toMatchObject({ optimal: true, search: "idastar", heuristic: "linear-conflict" });
  });
});

describe("watching a search", () => {
  test("onProgress follows it from one search to the next, and does not change it", { tags: "large" }, async () => {
    const reports = [];
    const answer = await solvePuzzle(large, { maxExpanded: 120_000, onProgress: (report) => reports.push(report) });
    const expanded = reports.map((report) => report.expanded);
    expect([...new Set(reports.map((report) => report.search))]).toEqual(["idastar", "beam"]);
    expect(expanded).toEqual([...new Set(expanded)].sort((a, b) => a - b));
    expect(answer).toEqual(await solvePuzzle(large, { maxExpanded: 120_000 }));
  });

  test.each([{ search: "astar" }, { search: "idastar" }, { maxExpanded: 0 }])(
    "a signal cancels %j",
    async (options) => {
      const solving = solvePuzzle(generatePuzzle({ size: 10, seed: 1 }), {
        ...options,
        signal: AbortSignal.timeout(5),
      });
      await expect(solving).rejects.toMatchObject({ name: "TimeoutError" });
    },
  );

  test("a signal that is aborted already cancels even a short search", async () => {
    await expect(solvePuzzle(nine, { signal: AbortSignal.abort("enough") })).rejects.toBe("enough");
  });
});

test("states lists each board with its g, h and f", async () => {
  const answer = await solvePuzzle(nine, { states: true, heuristic: "manhattan" });
  const h = [7, 8, 7, 6, 5, 4, 3, 2, 1, 0];
  expect(answer.states).toEqual(
    expectSolution(nine, answer).map((key, g) => ({ tiles: tilesOf(key), g, h: h[g], f: g + h[g] })),
  );
  expect(await solvePuzzle(nine)).not.toHaveProperty("states");
});

test.each([
  [generatePuzzle({ size: 32, seed: 1 }), { states: true }, /states .* 1,000,000/],
  [large, { heuristic: "pattern" }, /pattern .* 5×5/],
  [nine, { search: "greedy", weight: 2 }, /weight/],
  [nine, { maxg: 3 }, /maxG/],
  [nine, { signal: true }, /signal .* AbortSignal/],
  [{ ...nine, tiles: [1, 1, 2, 3, 4, 5, 6, 7, 0] }, {}, /tile 1 appears twice/],
])("refuses bad input (%#)", async (puzzle, options, message) => {
  await expect(solvePuzzle(puzzle, options)).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringMatching(message),
  });
});
