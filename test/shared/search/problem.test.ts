import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { solve } from "../../../shared/search/index.ts";
import { between, forAll } from "../../support/arbitraries.ts";

const ORDERS = ["astar", "uniform", "greedy", "bfs", "dfs", "idastar"];

/** A problem from one-way moves, each as [from, to, cost]. A move is named by its index. */
const onGraph = (edges, start, goals, heuristic) => ({
  start,
  isGoal: (state) => goals.includes(state),
  successors: (state) => edges.flatMap(([from, to, cost], move) => (from === state ? [{ state: to, cost, move }] : [])),
  heuristic,
});

/** Bellman-Ford by number of moves: at each index, the least cost of a way to a goal in just so many moves. */
function cheapestByMoves({ size, edges, goals }, start, admits = () => true) {
  let costs = Array.from({ length: size }, (_, state) => (state === start && admits(state, 0, 0) ? 0 : Infinity));
  return Array.from({ length: size }, (_, depth) => {
    const [before, cheapest] = [costs, Math.min(...goals.map((goal) => costs[goal]))];
    costs = before.map(() => Infinity);
    for (const [from, to, cost] of edges) {
      if (admits(to, before[from] + cost, depth + 1)) costs[to] = Math.min(costs[to], before[from] + cost);
    }
    return cheapest;
  });
}

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const quarters = (most) => between(0, 4 * most).map((n) => n / 4);

/** Each estimate is some share of the truth, so few are consistent. */
const anyCase = between(2, 9).chain((size) =>
  fc.record({
    size: fc.constant(size),
    edges: fc.array(fc.tuple(between(0, size - 1), between(0, size - 1), fc.oneof(quarters(5), between(0, 1))), {
      minLength: size,
      maxLength: 4 * size,
    }),
    isUnit: between(0, 4).map((die) => die === 0),
    goals: fc.array(between(1, size - 1), { minLength: 1, maxLength: 2 }),
    shares: fc.array(quarters(1), { minLength: size, maxLength: size }),
    limits: fc.record({
      maxG: maybe(quarters(9)),
      maxH: maybe(quarters(6)),
      maxF: maybe(quarters(9)),
      maxDepth: maybe(between(0, 4)),
    }),
  }),
);

test.each([...ORDERS.map((search) => ({ search })), { weight: 2.5 }, { search: "idastar", weight: 2.5 }])(
  "%j agrees with Bellman-Ford under any limits",
  { tags: "large" },
  async (order) => {
    const statuses = new Set();
    const findsCheapest = !order.weight && ["astar", "uniform", "idastar"].includes(order.search);
    const agrees = ({ size, edges: given, isUnit, goals, shares, limits }) => {
      const edges = given.map(([from, to, cost]) => [from, to, isUnit ? 1 : cost]);
      const graph = { size, edges, goals };
      const truth = shares.map((_, state) => Math.min(...cheapestByMoves(graph, state)));
      const h = (state) =>
        truth[state] < Infinity ? shares[state] * truth[state] : shares[state] < 0.5 ? 1 : Infinity;
      const { maxG = Infinity, maxH = Infinity, maxF = Infinity, maxDepth = Infinity } = limits;
      const admits = (state, g, depth) => g <= maxG && h(state) <= maxH && g + h(state) <= maxF && depth <= maxDepth;
      const allowed = cheapestByMoves(graph, 0, admits);

      const seen = [];
      const onExpand = (step) => seen.push(step);
      const answer = solve(onGraph(edges, 0, goals, h), { ...order, ...limits, partial: true, onExpand });
      statuses.add(answer.status);
      expect(seen).toHaveLength(answer.stats.expanded);
      expect(answer.status === "solved").toBe(Math.min(...allowed) < Infinity);

      const way = answer.status === "solved" ? answer : answer.partial;
      let g = 0;
      way?.moves.forEach((move, i) => {
        expect(edges[move].slice(0, 2)).toEqual(way.path.slice(i, i + 2));
        g += edges[move][2];
        expect(admits(way.path[i + 1], g, i + 1)).toBe(true);
      });
      if (answer.status !== "solved") {
        expect(answer.status).toBe(answer.limitsHit.length > 0 ? "out-of-limits" : "unsolvable");
        if (answer.status === "unsolvable") expect(truth[0]).toBe(Infinity);
        const [closest] = seen.toSorted((a, b) => a.h - b.h || a.g - b.g);
        expect([way?.path.at(-1), way?.cost]).toEqual([closest?.state, closest?.g]);
        return;
      }
      expect([answer.cost, answer.path[0], goals.includes(answer.path.at(-1))]).toEqual([g, 0, true]);
      if (answer.optimal) expect(answer.cost).toBe(truth[0]);
      if (findsCheapest) expect(answer.cost).toBe(Math.min(...allowed));
      if (order.search === "bfs") expect(answer.length).toBe(allowed.findIndex(Number.isFinite));
      const isCut = answer.limitsHit.some((name) => name === "maxH" || (name === "maxDepth" && !isUnit));
      if ((findsCheapest || (order.search === "bfs" && isUnit)) && !isCut) expect(answer.optimal).toBe(true);
    };
    await forAll(anyCase, agrees, 1500);
    expect(statuses.size).toBe(3);
  },
);

describe("a cheap long way and a costly short one", () => {
  const edges = [
    ["A", "B", 1],
    ["B", "C", 1],
    ["A", "C", 5],
    ["C", "G", 1],
  ];

  test.each([
    [{}, { cost: 3, length: 3, optimal: true }],
    [{ maxG: 3 }, { cost: 3, length: 3 }],
    [{ maxDepth: 2 }, { cost: 6, length: 2, optimal: false }],
    [{ search: "bfs" }, { cost: 6, length: 2, optimal: false }],
    [
      { maxDepth: 2, maxG: 5 },
      { status: "out-of-limits", limitsHit: ["maxG", "maxDepth"] },
    ],
    [{ search: "dijkstra" }, { search: "uniform", cost: 3 }],
  ])("with %j", (options, expected) => {
    expect(solve(onGraph(edges, "A", ["G"]), options)).toMatchObject(expected);
  });

  test("cannot be walked back", () => {
    expect(solve(onGraph(edges, "G", ["A"])).status).toBe("unsolvable");
  });
});

test("a state is re-opened where the estimate is inconsistent", () => {
  const edges = [
    ["S", "A", 1],
    ["S", "B", 3],
    ["A", "B", 1],
    ["B", "G", 3],
  ];
  expect(solve(onGraph(edges, "S", ["G"], (state) => (state === "A" ? 4 : 0))).cost).toBe(5);
});

test.each(ORDERS)("with %s, a limit forgives rounding, but not a whole number", (search) => {
  const twoMoves = (first, second) =>
    onGraph(
      [
        [0, 1, first],
        [1, 2, second],
      ],
      0,
      [2],
    );
  expect(solve(twoMoves(0.1, 0.2), { search, maxG: 0.3 }).status).toBe("solved");
  expect(solve(twoMoves(0.1, 0.2), { search, maxG: 0.2999999 }).status).toBe("out-of-limits");
  expect(solve(twoMoves(1e12, 1), { search, maxG: 1e12 }).status).toBe("out-of-limits");
});

const unnamed = (states) => states.map((state) => ({ state }));

describe.each(["astar", "bfs", "idastar"])("%s", (search) => {
  const leaps = [1, 2, -1, -2].flatMap((dx) => [3 - Math.abs(dx), Math.abs(dx) - 3].map((dy) => [dx, dy]));
  const knight = {
    start: [0, 0],
    isGoal: ([x, y]) => x === 7 && y === 7,
    successors: ([x, y]) =>
      unnamed(leaps.map(([dx, dy]) => [x + dx, y + dy]).filter((to) => to.every((n) => n >= 0 && n < 8))),
  };

  test("takes a knight from a1 to h8 in 6 moves, which have no names", () => {
    expect(solve(knight, { search })).toMatchObject({ length: 6, moves: Array(6).fill(null), optimal: true });
  });

  test("proves that a knight cannot leave the board", () => {
    expect(solve({ ...knight, isGoal: ([x]) => x === 8 }, { search }).status).toBe("unsolvable");
  });

  test("measures 4 with jugs of 3 and 5 in 6 moves, whatever the order of a state's fields", () => {
    function* successors({ small, large }) {
      const [up, down] = [Math.min(small, 5 - large), Math.min(large, 3 - small)];
      yield* unnamed([
        { small: 3, large },
        { small: 0, large },
        { large: 5, small },
        { large: 0, small },
      ]);
      yield* unnamed([
        { small: small - up, large: large + up },
        { large: large - down, small: small + down },
      ]);
    }
    const answer = solve({ start: { small: 0, large: 0 }, isGoal: ({ large }) => large === 4, successors }, { search });
    expect(answer.length).toBe(6);
    expect(answer.stats.maxStored).toBeLessThanOrEqual(16);
  });

  test("ferries three missionaries and three cannibals in 11 moves", () => {
    const isSafe = ([m, c]) => c >= 0 && c <= 3 && (m === 0 || m === 3 || m === c);
    const loads = [
      [1, 0],
      [2, 0],
      [0, 1],
      [0, 2],
      [1, 1],
    ];
    const successors = ([m, c, boat]) =>
      unnamed(loads.map(([dm, dc]) => [m - boat * dm, c - boat * dc, -boat]).filter(isSafe));
    expect(solve({ start: [3, 3, 1], isGoal: ([m, c]) => m + c === 0, successors }, { search }).length).toBe(11);
  });
});

describe("a problem with no end", () => {
  const counting = { start: 0, isGoal: (n) => n === -1, successors: (n) => [{ state: n + 1 }] };

  test("runs out of its default budget", () => {
    expect(solve(counting)).toMatchObject({ status: "out-of-budget", stats: { expanded: 1_000_000 } });
  });

  test.each(ORDERS)("is out of limits for %s with maxDepth", (search) => {
    expect(solve(counting, { search, maxDepth: 9 })).toMatchObject({
      status: "out-of-limits",
      limitsHit: ["maxDepth"],
    });
  });

  test.each(["astar", "idastar"])("ends for %s even if a state's successors do not", (search) => {
    function* successors(n) {
      for (;;) yield { state: n };
    }
    expect(solve({ ...counting, successors }, { search, maxExpanded: 10 }).status).toBe("out-of-budget");
  });

  test.each(["dfs", "astar", "idastar"])("is followed for 200,000 moves by %s", (search) => {
    const chain = { ...counting, isGoal: (n) => n === 200_000, heuristic: (n) => 200_000 - n };
    expect(solve(chain, { search }).length).toBe(200_000);
  });
});

test("dfs takes moves in their given order, and bfs a layer at a time", () => {
  const tree = { start: "", isGoal: () => false, successors: (word) => unnamed([`${word}a`, `${word}b`]) };
  const visits = (search) => {
    const words = [];
    solve(tree, { search, maxDepth: 2, maxExpanded: 7, onExpand: ({ state }) => words.push(state) });
    return words.join(" ");
  };
  expect([visits("dfs"), visits("bfs")]).toEqual([" a aa ab b ba bb", " a b aa ab ba bb"]);
});

describe("states", () => {
  const amongAll = (states, key) => ({ start: states[0], isGoal: () => false, successors: () => unnamed(states), key });

  test("that only look alike are told apart", () => {
    const states = [
      1,
      "1",
      1n,
      [1],
      "[1,]",
      '"[1,]"',
      ["1"],
      [1n],
      [[1]],
      { 0: 1 },
      null,
      undefined,
      [null],
      [undefined],
      ["a,b"],
      ["a", "b"],
    ];
    expect(solve(amongAll([...states, ...structuredClone(states)])).stats.expanded).toBe(states.length);
  });

  const cycle = {};
  cycle.self = [cycle, cycle];

  test.each([[new Set([1])], [[new Map()]], [new (class Board {})()], [cycle], [{ act() {} }], [Uint8Array.of(1)]])(
    "such as %o need a key",
    (state) => {
      expect(() => solve(amongAll([state]))).toThrow(expect.objectContaining({ name: "InputError", option: "key" }));
      expect(solve(amongAll([state], () => 1)).status).toBe("unsolvable");
    },
  );
});

describe.each(["astar", "idastar"])("with %s", (search) => {
  const plain = { start: 0, isGoal: (n) => n === 1, successors: () => [{ state: 1 }] };

  test.each([
    [{ successors: () => [{ state: 1, cost: -1 }] }, /successors.*cost.*-1/],
    [{ successors: () => [{ state: 1, cost: Number.NaN }] }, /cost.*NaN/],
    [{ successors: () => [{ state: 1, cost: "2" }] }, /cost.*"2"/],
    [{ successors: () => [1] }, /successors.*\{ state/],
    [{ successors: () => {} }, /successors.*iterable/],
    [{ successors: undefined }, /successors must be a function/],
    [{ heuristic: () => -1 }, /heuristic.*-1/],
    [{ heuristic: (n) => ({ 0: 1 })[n] }, /heuristic.*undefined for the state 1/],
    [{ key: (n) => [n] }, /key.*string or a number/],
    [{ isGoal: async () => false }, /isGoal.*async/],
  ])("a faulty problem is refused: %#", (fault, message) => {
    expect(() => solve({ ...plain, ...fault }, { search })).toThrow(
      expect.objectContaining({ name: "InputError", message: expect.stringMatching(message) }),
    );
  });

  test("the problem's own exception passes through", () => {
    const error = new RangeError("mine");
    const successors = () => {
      throw error;
    };
    expect(() => solve({ ...plain, successors }, { search })).toThrow(error);
  });
});

test.each(["bfs", "dfs", "uniform"])("%s takes no weight", (search) => {
  expect(() => solve(onGraph([], 0, [0]), { search, weight: 2 })).toThrow(
    expect.objectContaining({ code: "conflict" }),
  );
});
