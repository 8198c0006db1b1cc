import * as fc from "fast-check";
import { expect, test } from "vitest";
import { generateMaze, solveMaze } from "../../../shared/index.ts";
import { generatePuzzle, solvePuzzle } from "../../../shared/puzzle/index.ts";
import { solve } from "../../../shared/search/index.ts";
import { openAfter, openEntries } from "../../../shared/search/open-order.ts";
import { between } from "../../support/arbitraries.ts";
import { isLinked } from "../../support/mazes.ts";

const ALL = 100_000;
const check = (arbitraries, predicate, numRuns = 150) =>
  fc.assert(fc.asyncProperty(fc.record(arbitraries), predicate), { seed: 1, numRuns });
const ORDERS = [
  { search: "astar" },
  { search: "astar", weight: 1.1 },
  ...["uniform", "greedy", "bfs", "dfs"].map((search) => ({ search })),
];
const IDA = [{ search: "idastar" }, { search: "idastar", weight: 2 }];
const anyLimits = fc.record(
  { maxG: between(0, 24), maxH: between(4, 14), maxF: between(4, 24), maxDepth: between(0, 20) },
  { requiredKeys: [] },
);
const seed = between(0, 9999);

/** A number from 0 to 1 that depends only on the state. */
const noise = (state) => (state.reduce((hash, value) => (hash * 31 + value * 17 + 5) % 101, 7) % 11) / 10;
const mazeOf = (seed) => generateMaze({ size: 6, braid: 1, seed });
const mud = (cell) => 1 + Math.floor(4 * noise(cell));
const cellsNextTo = (maze, [x, y]) =>
  [
    [x, y - 1],
    [x + 1, y],
    [x, y + 1],
    [x - 1, y],
  ].filter((to) => to.every((n) => n >= 0 && n < 6) && isLinked(maze, [x, y], to));

function boardsNextTo(tiles) {
  const blank = tiles.indexOf(0);
  const places = [0, 1, 2, 3, 4, 5, 6, 7, 8].filter(
    (place) => Math.hypot((place % 3) - (blank % 3), Math.floor(place / 3) - Math.floor(blank / 3)) === 1,
  );
  return places.map((place) => tiles.with(blank, tiles[place]).with(place, 0));
}

const tileDistances = (goal, metric) => (tiles) =>
  tiles.reduce((sum, tile, place) => {
    const home = goal.indexOf(tile);
    return (
      sum + (tile && metric(Math.abs((home % 3) - (place % 3)), Math.abs(Math.floor(home / 3) - Math.floor(place / 3))))
    );
  }, 0);
const METRICS = { manhattan: (dx, dy) => dx + dy, euclidean: Math.hypot };

/** A textbook A* that leaves only the choice among equal f to the trace, and must produce the same events. */
function replay({ trace, cost }, start, goal, nextTo, costOf, h) {
  const event = (name, state, parent, g) => ({
    event: name,
    state,
    parent,
    g,
    h: expect.closeTo(h(state), 9),
    f: expect.closeTo(g + h(state), 9),
  });
  const open = new Map([[`${start}`, { state: start, parent: null, g: 0 }]]);
  const best = new Map([[`${start}`, 0]]);
  expect(trace[0]).toEqual(event("open", start, null, 0));
  for (let at = 1; ; ) {
    const { state, parent, g } = open.get(`${trace[at].state}`);
    expect(g + h(state)).toBeCloseTo(Math.min(...[...open.values()].map((each) => each.g + h(each.state))), 9);
    expect(trace[at++]).toEqual(event("close", state, parent, g));
    open.delete(`${state}`);
    if (`${state}` === `${goal}`) return expect([at, cost]).toEqual([trace.length, g]);
    const better = nextTo(state).filter((next) => g + costOf(next) < (best.get(`${next}`) ?? Infinity));
    const expected = better.map((next) => event("open", next, state, g + costOf(next)));
    expect(trace.slice(at, at + better.length)).toEqual(expect.arrayContaining(expected));
    at += better.length;
    for (const next of better) {
      best.set(`${next}`, g + costOf(next));
      open.set(`${next}`, { state: next, parent: state, g: g + costOf(next) });
    }
  }
}

const anyHeuristic = fc.constantFrom("manhattan", "euclidean", "inconsistent");

test("a maze's trace is that of a textbook A*", () =>
  check(
    { seed, name: anyHeuristic, costs: fc.constantFrom(undefined, mud) },
    async ({ seed, name, costs }) => {
      const maze = mazeOf(seed);
      const [goal] = maze.goals;
      const exact = ([x, y]) => (METRICS[name] ?? METRICS.manhattan)(Math.abs(x - goal[0]), Math.abs(y - goal[1]));
      const h = name in METRICS ? exact : (cell) => exact(cell) * noise(cell);
      const answer = solveMaze(maze, { trace: ALL, costs, heuristic: name in METRICS ? name : h });
      replay(answer, maze.start, goal, (cell) => cellsNextTo(maze, cell), costs ?? (() => 1), h);
      expect(answer).toMatchObject({ optimal: true, cost: solveMaze(maze, { costs }).cost });
    },
    60,
  ));

test("a puzzle's trace is that of a textbook A*", () =>
  check(
    { seed, name: anyHeuristic },
    async ({ seed, name }) => {
      const puzzle = generatePuzzle({ seed, shuffle: 8 });
      const exact = tileDistances(puzzle.goal, METRICS[name] ?? METRICS.manhattan);
      const h = name in METRICS ? exact : (tiles) => exact(tiles) * noise(tiles);
      const answer = await solvePuzzle(puzzle, { trace: ALL, heuristic: name in METRICS ? name : h });
      replay(answer, puzzle.tiles, puzzle.goal, boardsNextTo, () => 1, h);
    },
    30,
  ));

/** What holds in every order and under every limit. */
async function expectSound(search, options, nextTo) {
  const { trace, ...answer } = await search({ ...options, trace: ALL });
  expect(answer).toEqual(await search(options));
  expect(await search({ ...options, trace: 5 })).toEqual({ ...answer, trace: trace.slice(0, 5) });
  const named = (name) => trace.filter(({ event }) => event === name);
  expect(named("close")).toHaveLength(answer.stats.expanded);
  expect(answer.limitsHit).toEqual(expect.arrayContaining(named("cut").map(({ limit }) => limit)));
  expect(named("cut").length > 0).toBe(answer.limitsHit.length > 0);
  expect(
    trace.filter(({ state, parent, g }) => (parent ? !nextTo(parent).map(String).includes(`${state}`) : g !== 0)),
  ).toEqual([]);
  if (options.search === "idastar") return expect(named("open")).toEqual([]);

  const entries = openEntries(trace, options);
  expect(entries.filter(({ taken }) => trace[taken]?.event === "close")).toHaveLength(answer.stats.expanded);
  const misplaced = entries.filter((entry) => entry.taken < Infinity && openAfter(entries, entry.taken)[0] !== entry);
  expect(misplaced).toEqual([]);
  if (answer.status === "out-of-limits") expect(openAfter(entries, trace.length)).toEqual([]);
}

test("a maze's trace changes no answer, and gives the open list in the order in which it is taken", () =>
  check(
    {
      seed,
      order: fc.constantFrom(...ORDERS),
      limits: anyLimits,
      costs: fc.constantFrom(undefined, mud),
      heuristic: fc.constantFrom(undefined, "euclidean"),
    },
    async ({ seed, order, limits, ...rest }) => {
      const maze = mazeOf(seed);
      await expectSound(
        (options) => solveMaze(maze, options),
        { ...order, ...limits, ...rest },
        (cell) => cellsNextTo(maze, cell),
      );
    },
    400,
  ));

test("so does a puzzle's", () =>
  check(
    {
      seed,
      order: fc.constantFrom(...ORDERS, ...IDA),
      limits: anyLimits,
      heuristic: fc.constantFrom("hamming", "euclidean", "manhattan", "pattern", noise),
    },
    async ({ seed, order, limits, heuristic }) => {
      const puzzle = generatePuzzle({ seed, shuffle: 14 });
      await expectSound(
        (options) => solvePuzzle(puzzle, options),
        { ...order, ...limits, heuristic, maxExpanded: 200 },
        boardsNextTo,
      );
    },
  ));

test("so does a problem's", () =>
  check({ seed, order: fc.constantFrom(...ORDERS, ...IDA), limits: anyLimits }, async ({ seed, order, limits }) => {
    const maze = mazeOf(seed);
    const nextTo = (cell) => cellsNextTo(maze, cell);
    const problem = {
      start: maze.start,
      isGoal: (cell) => `${cell}` === `${maze.goals[0]}`,
      successors: (cell) => nextTo(cell).map((state) => ({ state, cost: mud(state) })),
    };
    await expectSound((options) => solve(problem, options), { ...order, ...limits, maxExpanded: 200 }, nextTo);
  }));

test("a trace changes no answer of the 4×4 search, whose subtrees have a loop of their own", () =>
  check(
    { seed, trace: fc.constantFrom(3, 500, ALL), maxExpanded: fc.constantFrom(undefined, 300) },
    async ({ seed, trace, maxExpanded }) => {
      const puzzle = generatePuzzle({ size: 4, seed, shuffle: 50 });
      const options = { search: "idastar", maxExpanded };
      expect(await solvePuzzle(puzzle, { ...options, trace })).toMatchObject(await solvePuzzle(puzzle, options));
    },
    25,
  ));

test("after a beam, the trace is that of the exact search", async () => {
  const { search, trace } = await solvePuzzle(generatePuzzle({ seed: 1 }), { maxExpanded: 3, trace: ALL });
  expect([search, trace.filter(({ event }) => event === "close").length]).toEqual(["beam", 3]);
});

test("IDA* finds the shortest solution with fractions, and with an h that is 0 away from the goal", () =>
  check(
    { seed, maxG: fc.constantFrom(undefined, 9) },
    async ({ seed, maxG }) => {
      const puzzle = generatePuzzle({ seed, shuffle: 12 });
      const { status, length, optimal } = await solvePuzzle(puzzle, { maxG });
      const manhattan = tileDistances(puzzle.goal, METRICS.manhattan);
      for (const heuristic of ["euclidean", (tiles) => manhattan(tiles) * noise(tiles)]) {
        const answer = await solvePuzzle(puzzle, { search: "idastar", heuristic, maxG });
        expect([answer.status, answer.length, answer.optimal]).toEqual([status, length, optimal]);
      }
    },
    20,
  ));

test.each([{ wrap: "both" }, { weave: 1 }, { diagonalCost: 1 }, { diagonalCost: 2 }])(
  "euclidean finds the cheapest way with %o",
  ({ diagonalCost, ...shape }) => {
    for (let seed = 0; seed < 20; seed++) {
      const maze = generateMaze({ size: 9, braid: 1, seed, ...shape, ...(diagonalCost && { rooms: 2 }) });
      const moves = diagonalCost && { diagonal: true, diagonalCost };
      const { cost, trace } = solveMaze(maze, { ...moves, heuristic: "euclidean", trace: ALL });
      expect(cost).toBe(solveMaze(maze, { ...moves, search: "uniform" }).cost);
      expect(trace[0].h).toBeLessThanOrEqual(cost + 1e-9);
    }
  },
);

test.each([...ORDERS, ...IDA])(
  "an overestimate on the way is reported, and hides no solution within maxG: %o",
  async (order) => {
    const puzzle = generatePuzzle({ seed: 1, shuffle: 6 });
    const warned = {
      status: "solved",
      optimal: false,
      heuristic: "custom",
      hint: expect.stringContaining("overestimates"),
    };
    for (const h of [0.5, 1e12, 1e308])
      expect(await solvePuzzle(puzzle, { ...order, maxG: 6, heuristic: () => h })).toMatchObject(warned);
    if (order.search !== "idastar")
      expect(solveMaze(mazeOf(1), { ...order, heuristic: () => 0.5 })).toMatchObject(warned);
  },
);

test.each([Number.NaN, -1, Infinity, "1", undefined])("a heuristic that gives %s is refused", async (h) => {
  expect(() => solveMaze(mazeOf(1), { heuristic: () => h })).toThrow("heuristic must give a finite number");
  await expect(solvePuzzle(generatePuzzle({ seed: 1 }), { heuristic: () => h })).rejects.toThrow(
    "heuristic must give a finite number",
  );
});

test("what cannot be given is refused", async () => {
  expect(() => solveMaze(generateMaze({ shape: "hex" }), { heuristic: "euclidean" })).toThrow("square cells");
  expect(() => solveMaze(mazeOf(1), { trace: ALL + 1 })).toThrow("from 1 to 100,000");
  await expect(solvePuzzle(generatePuzzle({ size: 32 }), { trace: ALL })).rejects.toThrow("39,062");
});
