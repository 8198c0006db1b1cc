import { describe, expect, test } from "vitest";
import { generateMaze } from "../../../../../shared/index.ts";
import { BuildEvent } from "../../../../../shared/maze/building/generators/builder.ts";
import { Random } from "../../../../../shared/random.ts";
import { buildWith } from "../../../../support/builds.ts";
import { breadthFirst, deadEndsOf, isLinked, STEPS, wallsOf } from "../../../../support/mazes.ts";

const SEEDS = [1, 2, 3, 4, 5];
const range = (from, to) => Array.from({ length: to - from }, (_, i) => from + i);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function neighboursIn(size) {
  return (cell) =>
    Object.values(STEPS)
      .map(([dx, dy]) => [(cell % size) + dx, Math.floor(cell / size) + dy])
      .filter((place) => place.every((n) => n >= 0 && n < size))
      .map(([x, y]) => y * size + x);
}

/** The pairs of cells that a build of a square maze joins, in order. */
function carvingsOf(options) {
  const carvings = [];
  const add = (event, cell, side) => {
    if (event === BuildEvent.carved) carvings.push([cell, cell + [-options.size, 1, options.size, -1][side]]);
  };
  buildWith(options, { recording: { add } });
  return carvings;
}

describe("the rules written out with plain lists leave as many dead ends", () => {
  const SIZE = 50;
  const neighbours = neighboursIn(SIZE);
  const anyOf = (items, random) => items[random.below(items.length)];

  function prim(random, join) {
    const tree = new Set([random.below(SIZE * SIZE)]);
    const frontier = new Set(neighbours([...tree][0]));
    while (frontier.size > 0) {
      const cell = anyOf([...frontier], random);
      const inTree = neighbours(cell).filter((next) => tree.has(next));
      join(cell, anyOf(inTree, random));
      tree.add(cell);
      frontier.delete(cell);
      for (const next of neighbours(cell)) if (!tree.has(next)) frontier.add(next);
    }
  }

  const growingTree = (newestIn2) => (random, join) => {
    const active = [random.below(SIZE * SIZE)];
    const visited = new Set(active);
    while (active.length > 0) {
      const index = random.below(2) < newestIn2 ? active.length - 1 : random.below(active.length);
      const unvisited = neighbours(active[index]).filter((next) => !visited.has(next));
      if (unvisited.length === 0) active.splice(index, 1);
      else {
        active.push(anyOf(unvisited, random));
        visited.add(active.at(-1));
        join(active[index], active.at(-1));
      }
    }
  };

  test.each([
    [{ algo: "prim" }, prim],
    [{ algo: "growing-tree", pick: "random" }, growingTree(0)],
    [{ algo: "growing-tree" }, growingTree(1)],
  ])("%j", (options, plain) => {
    const differences = range(0, 12).map((seed) => {
      const ways = new Array(SIZE * SIZE).fill(0);
      plain(new Random(`plain ${seed}`), (one, other) => [ways[one]++, ways[other]++]);
      const deadEnds = deadEndsOf(generateMaze({ ...options, size: SIZE, seed }));
      return (deadEnds.length - ways.filter((count) => count === 1).length) / ways.length;
    });
    expect(Math.abs(mean(differences))).toBeLessThan(0.007);
  });
});

test.each([
  ["newest", "findLast"],
  ["oldest", "find"],
])("growing-tree with pick=%s goes on from that cell of those with an unvisited neighbour", (pick, find) => {
  const neighbours = neighboursIn(10);
  for (const seed of SEEDS) {
    const carvings = carvingsOf({ algo: "growing-tree", pick, size: 10, seed });
    const visited = [carvings[0][0]];
    for (const [from, to] of carvings) {
      expect(from).toBe(visited[find]((cell) => neighbours(cell).some((next) => !visited.includes(next))));
      visited.push(to);
    }
  }
});

test.each(SEEDS)("prim grows one tree, a cell at a time (seed %i)", (seed) => {
  const carvings = carvingsOf({ algo: "prim", size: 10, seed });
  const tree = new Set([carvings[0][1]]);
  for (const pair of carvings) {
    expect(pair.filter((cell) => tree.has(cell))).toHaveLength(1);
    for (const cell of pair) tree.add(cell);
  }
});

test("kruskal leaves the middle wall of 2×3 standing as often as a random order of the walls does", () => {
  // It stands when it comes after the three other walls of either square: 1/4 + 1/4 - 1/7 of all orders.
  const stands = range(0, 6000).map((seed) => {
    return isLinked(generateMaze({ algo: "kruskal", rows: 2, cols: 3, seed }), [1, 0], [1, 1]) ? 0 : 1;
  });
  expect(Math.abs(mean(stands) - 5 / 14)).toBeLessThan(0.02);
});

describe("eller", () => {
  test.each(SEEDS)("finishes each row before it begins the next (seed %i)", (seed) => {
    const rows = carvingsOf({ algo: "eller", size: 10, seed }).map((pair) => Math.floor(Math.min(...pair) / 10));
    expect(rows).toEqual(rows.toSorted((a, b) => a - b));
  });

  test("joins the first row's cells on a fair coin", () => {
    const [first] = wallsOf(generateMaze({ algo: "eller", rows: 2, cols: 4096, seed: 1 }));
    expect(mean(first.map((sides) => (sides >> 1) & 1))).toBeCloseTo(0.5, 1.3);
  });

  test("unlike sidewinder, has ways that must climb to reach the bottom", () => {
    const climbs = (algo) => {
      const maze = generateMaze({ algo, seed: 1 });
      const moves = breadthFirst(maze, [19, 19]);
      const isWayUp = ([x, y]) =>
        isLinked(maze, [x, y], [x, y - 1]) && moves.get(`${x},${y - 1}`) < moves.get(`${x},${y}`);
      return [...maze.allCells()].some(isWayUp);
    };
    expect([climbs("eller"), climbs("sidewinder")]).toEqual([true, false]);
  });
});

test.each(SEEDS)("recursive-division parts each chamber across its longer side, with one gap (seed %i)", (seed) => {
  const maze = generateMaze({ algo: "recursive-division", rows: 9, cols: 12, seed });
  const hasOneGap = (pairs) => pairs.filter(([one, other]) => isLinked(maze, one, other)).length === 1;
  const isDivided = (xs, ys) => {
    const byColumns = (i) =>
      hasOneGap(ys.map((y) => [xs[i - 1], xs[i]].map((x) => [x, y]))) &&
      isDivided(xs.slice(0, i), ys) &&
      isDivided(xs.slice(i), ys);
    const byRows = (i) =>
      hasOneGap(xs.map((x) => [ys[i - 1], ys[i]].map((y) => [x, y]))) &&
      isDivided(xs, ys.slice(0, i)) &&
      isDivided(xs, ys.slice(i));
    return (
      xs.length * ys.length === 1 ||
      (xs.length >= ys.length && range(1, xs.length).some(byColumns)) ||
      (ys.length >= xs.length && range(1, ys.length).some(byRows))
    );
  };
  expect(isDivided(range(0, 12), range(0, 9))).toBe(true);
});
