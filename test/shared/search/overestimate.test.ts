import * as fc from "fast-check";
import { expect, test } from "vitest";
import { solve } from "../../../shared/search/index.ts";

const ORDERS = [
  ...["astar", "uniform", "greedy", "bfs", "dfs", "idastar"].map((search) => ({ search })),
  { search: "astar", weight: 2 },
  { search: "idastar", weight: 2 },
];
const OVERESTIMATES = expect.stringContaining("overestimates");

function eightPuzzle(factor) {
  const goal = "123804765";
  const distance = (a, b) => Math.abs((a % 3) - (b % 3)) + Math.abs(Math.floor(a / 3) - Math.floor(b / 3));
  return {
    start: "483165702",
    isGoal: (board) => board === goal,
    successors: (board) =>
      [...board]
        .filter((_, place) => distance(place, board.indexOf("0")) === 1)
        .map((tile) => ({ state: board.replace(/./g, (old) => ({ 0: tile, [tile]: "0" })[old] ?? old) })),
    heuristic: (board) =>
      factor * [...board].reduce((sum, tile, i) => sum + (+tile && distance(i, goal.indexOf(tile))), 0),
  };
}

test.each(["astar", "idastar"])("%s does not call its way optimal with three times Manhattan", (search) => {
  expect(solve(eightPuzzle(3), { search })).toMatchObject({ status: "solved", optimal: false, hint: OVERESTIMATES });
  const shortest = solve(eightPuzzle(1), { search });
  expect([shortest.length, shortest.optimal, shortest.hint]).toEqual([17, true, undefined]);
});

test.each(ORDERS)("a goal with h above 0 is noticed, on the way or off it: %j", (options) => {
  const problem = (h, goals) => ({
    start: "start",
    isGoal: (state) => state !== "start",
    successors: () => goals.map((state) => ({ state, cost: state === "near" ? 1 : 5 })),
    heuristic: (state) => (state === "near" ? h : 0),
  });
  for (const h of [10, Infinity]) {
    for (const goals of [["near"], ["near", "far"]])
      expect(solve(problem(h, goals), options)).toMatchObject({ optimal: false, hint: OVERESTIMATES });
  }
  expect(solve(problem(10, ["near"]), { ...options, maxF: 5 })).toMatchObject({ hint: OVERESTIMATES });
});

test.each(["astar", "idastar"])("%s does not take rounding on a long way for an overestimate", (search) => {
  const last = 60_000;
  const successors = (n) => [{ state: n + 1, cost: 0.1 }];
  const problem = { start: 0, isGoal: (n) => n === last, successors, heuristic: (n) => (last - n) * 0.1 };
  const { optimal, hint } = solve(problem, { search });
  expect([optimal, hint]).toEqual([true, undefined]);
});

const SIZE = 8;
const GOAL = SIZE - 1;

/** Dijkstra's algorithm, backward from the goal, in whole tenths so that it is exact. */
function tenthsToGoal(edges) {
  const left = Array.from({ length: SIZE }, (_, node) => (node === GOAL ? 0 : Infinity));
  for (const open = new Set(left.keys()); open.size > 0; ) {
    const nearest = [...open].reduce((a, b) => (left[b] < left[a] ? b : a));
    open.delete(nearest);
    for (const [from, to, tenths] of edges) if (to === nearest) left[from] = Math.min(left[from], left[to] + tenths);
  }
  return left;
}

/** Checks every order on random graphs, where each state's h is a random percentage of its true cost left. */
function forRandomProblems(percentages, check) {
  const edge = fc.tuple(fc.nat(GOAL), fc.nat(GOAL), fc.nat(30));
  const graphs = fc.array(edge, { minLength: 12, maxLength: 30 });
  const shares = fc.array(fc.constantFrom(...percentages), { minLength: SIZE, maxLength: SIZE });
  const property = fc.property(graphs, shares, (edges, percent) => {
    const left = tenthsToGoal(edges);
    fc.pre(left[0] < Infinity);
    const thousandths = left.map((tenths, node) => (tenths === Infinity ? tenths : tenths * percent[node]));
    const problem = {
      start: 0,
      isGoal: (node) => node === GOAL,
      successors: (node) =>
        edges
          .filter(([from]) => from === node)
          .map(([, state, tenths]) => ({ state, cost: tenths / 10, move: tenths })),
      heuristic: (node) => thousandths[node] / 1000,
    };
    for (const options of ORDERS) check(solve(problem, options), options, left[0] / 10, thousandths);
  });
  return fc.assert(property, { seed: 23, numRuns: 500 });
}

test("an admissible heuristic, however inconsistent, gives no hint and no wrong optimal", async () => {
  await forRandomProblems([0, 30, 100], (answer, { search, weight }, cheapest) => {
    expect(answer.hint).toBeUndefined();
    if (!weight && ["astar", "uniform", "idastar"].includes(search)) expect(answer.optimal).toBe(true);
    if (answer.optimal) expect(answer.cost).toBeCloseTo(cheapest, 9);
  });
});

test("the hint is given exactly when h is above the cost left on the way found", async () => {
  await forRandomProblems([0, 100, 101, 300], (answer, _options, _cheapest, thousandths) => {
    const leftFrom = (step) => 100 * answer.moves.slice(step).reduce((sum, tenths) => sum + tenths, 0);
    if (answer.path.some((node, step) => thousandths[node] > leftFrom(step)))
      expect(answer).toMatchObject({ optimal: false, hint: OVERESTIMATES });
    else expect(answer.hint).toBeUndefined();
  });
});
