import * as fc from "fast-check";
import { expect, test } from "vitest";
import { generateMaze, parseMaze, solveMaze, toText } from "../../../shared/index.ts";
import { AStar } from "../../../shared/search/astar.ts";
import { anyMaze, between, forAll } from "../../support/arbitraries.ts";
import { breadthFirst, isLinked, STEPS } from "../../support/mazes.ts";

const anyOrder = fc.constantFrom(
  {},
  { search: "uniform" },
  { search: "greedy" },
  { search: "bfs" },
  { search: "dfs" },
  { weight: 1.5 },
  { weight: 10 },
);
const isExact = ({ search, weight }) => search !== "greedy" && search !== "dfs" && weight === undefined;

const estimate = (maze, [x, y]) => Math.min(...maze.goals.map(([gx, gy]) => Math.abs(gx - x) + Math.abs(gy - y)));

function withinLimits(maze, { maxG = Infinity, maxH = Infinity, maxF = Infinity, maxDepth = Infinity }) {
  return (cell, g) => g <= Math.min(maxG, maxDepth) && estimate(maze, cell) <= maxH && g + estimate(maze, cell) <= maxF;
}

/** The fewest moves to a goal, or Infinity. */
function shortest(maze, limits = {}) {
  const distances = breadthFirst(maze, maze.start, withinLimits(maze, limits));
  return Math.min(...maze.goals.map((goal) => distances.get(String(goal)) ?? Infinity));
}

/** A maze and how to search it. The limits lie near where they begin to matter. */
const slack = fc.option(between(-1, 2), { nil: undefined, freq: 2 });
const anySearch = fc.tuple(anyMaze, anyOrder, slack, slack, slack, slack).map(([maze, order, g, h, f, depth]) => {
  const near = (value, offset) => (offset === undefined ? undefined : Math.max(0, value + offset));
  const moves = shortest(maze) === Infinity ? 8 : shortest(maze);
  const limits = { maxG: near(moves, g), maxH: near(estimate(maze, maze.start), h), maxF: near(moves, f) };
  return { maze, options: { ...order, ...limits, maxDepth: near(moves, depth) } };
});

function expectSoundWay(maze, options, { length, cost, moves, path }) {
  expect([cost, moves.length, path.length]).toEqual([length, length, length + 1]);
  expect(path[0]).toEqual(maze.start);
  expect(maze.goals).toContainEqual(path.at(-1));
  expect(path.every(withinLimits(maze, options))).toBe(true);
  moves.forEach((move, i) => {
    expect([path[i + 1][0] - path[i][0], path[i + 1][1] - path[i][1]]).toEqual(STEPS[move]);
    expect(isLinked(maze, path[i], path[i + 1])).toBe(true);
  });
}

test("every order agrees with breadth-first search under any limits", async () => {
  const seen = new Set();
  const agrees = ({ maze, options }) => {
    const answer = solveMaze(maze, options);
    const [best, bestAllowed] = [shortest(maze), shortest(maze, options)];
    seen.add(`${answer.status}, ${maze.goals.length > 16 ? "many" : "few"} goals`);
    for (const name of answer.limitsHit) expect(options[name]).toBeDefined();
    if (bestAllowed === Infinity) {
      expect(answer.status).toBe(answer.limitsHit.length > 0 ? "out-of-limits" : "unsolvable");
      if (answer.status === "unsolvable") expect(best).toBe(Infinity);
      return;
    }
    expect(answer.status).toBe("solved");
    expectSoundWay(maze, options, answer);
    if (answer.optimal) expect(answer.length).toBe(best);
    if (isExact(options)) expect(answer.length).toBe(bestAllowed);
    if (isExact(options) && !answer.limitsHit.includes("maxH")) expect(answer.optimal).toBe(true);
    if (options.weight) expect(answer.length).toBeLessThanOrEqual(options.weight * bestAllowed);
  };
  await forAll(anySearch, agrees, 3000);
  // Three answers, each with few goals and with many.
  expect(seen.size).toBe(6);
});

test("a budget stops the search just where it runs out, and changes nothing else", async () => {
  await forAll(fc.tuple(anySearch, between(0, 20)), ([{ maze, options }, maxExpanded]) => {
    const [free, answer] = [solveMaze(maze, options), solveMaze(maze, { ...options, maxExpanded })];
    if (free.stats.expanded <= maxExpanded) expect(answer).toEqual(free);
    else expect(answer).toMatchObject({ status: "out-of-budget", stats: { expanded: maxExpanded } });
  });
});

test("onExpand is told of each state expanded, and partial leads to the closest of them", async () => {
  await forAll(
    fc.tuple(anySearch, between(0, 30)),
    ([{ maze, options }, maxExpanded]) => {
      const seen = [];
      const answer = solveMaze(maze, { ...options, maxExpanded, partial: true, onExpand: (step) => seen.push(step) });
      const { partial, ...rest } = answer;
      expect(rest).toEqual(solveMaze(maze, { ...options, maxExpanded }));
      expect(seen).toHaveLength(answer.stats.expanded);
      for (const { state, g, h, f, depth } of seen) expect([h, f, depth]).toEqual([estimate(maze, state), g + h, g]);
      if (answer.status === "solved" || seen.length === 0) return partial === undefined;
      const [closest] = seen.toSorted((a, b) => a.h - b.h || a.g - b.g);
      expectSoundWay({ ...maze, links: (cell) => maze.links(cell), goals: [closest.state] }, {}, partial);
      expect(partial.cost).toBeLessThanOrEqual(closest.g);
    },
    1000,
  );
});

test("onExpand may search the same maze", () => {
  const maze = generateMaze({ size: 40, seed: 1 });
  const onExpand = ({ state }) => solveMaze(maze, { start: state, maxExpanded: 3 });
  solveMaze(maze, { maxExpanded: 3 });
  expect(solveMaze(maze, { onExpand })).toEqual(solveMaze(maze));
});

test("dfs takes a cell's sides in their order, and dijkstra is uniform", () => {
  const room = parseMaze("S..\n...\nG..");
  expect(solveMaze(room, { search: "dfs" }).moves.join(" ")).toBe("right right down down left up left down");
  expect(solveMaze(room, { search: "dijkstra" })).toEqual(solveMaze(room, { search: "uniform" }));
});

test("a partial way is drawn, and the goal stays where it is", () => {
  const hall = parseMaze("S..G");
  expect(toText(hall, { style: "blocks", solution: solveMaze(hall, { maxDepth: 1, partial: true }) })).toContain(
    "S..   G",
  );
});

/** From 0 to the goal 7: a short way to 4 through 1, a long one through 2 and 3, and an h that hides the short one. */
const LINKS = [[1, 2], [0, 4], [0, 3], [2, 4], [1, 3, 5], [4, 6], [5, 7], [6]];
const misleading = {
  start: 0,
  size: LINKS.length,
  isGoal: (state) => state === 7,
  estimate: (state) => (state === 1 ? 4 : 0),
  successors(state, into) {
    into.set(LINKS[state]);
    return LINKS[state].length;
  },
};
const PLAIN = { search: "astar", weight: 1 };
const SHORT_WAY = { states: Int32Array.of(0, 1, 4, 5, 6, 7), cost: 5 };

test("A* re-opens a state that it reaches by a shorter way", () => {
  expect(new AStar(misleading, PLAIN).finish()).toMatchObject({ path: SHORT_WAY, optimal: true });
});

test.each([{ search: "greedy" }, { weight: 3 }])(
  "with %j, A* decides after a first pass that maxG stopped",
  (order) => {
    const outcome = new AStar(misleading, { ...PLAIN, ...order, maxG: 5 }).finish();
    expect(outcome).toMatchObject({ status: "solved", path: SHORT_WAY, limitsHit: ["maxG"] });
  },
);

test("a way is not called optimal when maxH cut a shorter one off", () => {
  const outcome = new AStar(misleading, { ...PLAIN, maxH: 3 }).finish();
  expect(outcome).toMatchObject({
    path: { states: Int32Array.of(0, 2, 3, 4, 5, 6, 7) },
    optimal: false,
    limitsHit: ["maxH"],
  });
});

test("a search that pauses after each state ends like one that does not", () => {
  const whole = new AStar(misleading, PLAIN).finish();
  const search = new AStar(misleading, PLAIN);
  for (let step = 1; step < whole.stats.expanded; step++) expect(search.advance(1)).toBeUndefined();
  expect(search.advance(1)).toEqual(whole);
});
