import { expect, test } from "vitest";
import { toBoard } from "../../../shared/puzzle/board.ts";
import { heuristics } from "../../../shared/puzzle/heuristics/index.ts";
import { generatePuzzle, solvePuzzle } from "../../../shared/puzzle/index.ts";
import { Random } from "../../../shared/random.ts";
import { distancesFrom, expectSolution, keyOf, tilesOf } from "../../support/puzzles.ts";

const ROUNDS = 25;
const EXACT = ["astar", "uniform", "idastar", "auto"].map((search) => ({ search }));
const HASTY = [
  { search: "greedy" },
  ...[1.5, 3, 50].flatMap((weight) => ["astar", "idastar"].map((search) => ({ search, weight }))),
  { search: "auto", weight: 2 },
];

const shortestTo = Object.fromEntries(
  ["snail", "blank-last"].map((goal) => [goal, distancesFrom(generatePuzzle({ goal }).goal, { rows: 3, cols: 3 })]),
);

async function estimatorFor(puzzle, name) {
  const heuristic = await heuristics[name](toBoard(puzzle));
  return (key) => heuristic.measure(new Uint16Array(tilesOf(key).map((tile) => puzzle.goal.indexOf(tile))));
}

/** Limits close to where they begin to bite. */
function drawLimits(random, shortest, h) {
  const near = (name, value, spread) => (random.below(2) ? {} : { [name]: Math.max(0, value + random.below(spread)) });
  return { ...near("maxG", shortest - 2, 9), ...near("maxH", h - 1, 4), ...near("maxF", shortest - 2, 9) };
}

test.each(Object.keys(heuristics))(
  "with %s and the default budgets, every search agrees with breadth-first search under random limits",
  { tags: "large" },
  async (heuristic) => {
    const random = new Random(heuristic);
    const statuses = new Set();
    for (let seed = 0; seed < ROUNDS; seed++) {
      const goal = seed % 2 ? "snail" : "blank-last";
      const puzzle = generatePuzzle({ goal, seed, shuffle: seed % 5 ? 8 + random.below(16) : undefined });
      const estimate = await estimatorFor(puzzle, heuristic);
      const shortest = shortestTo[goal].get(keyOf(puzzle.tiles));
      const limits = drawLimits(random, shortest, estimate(keyOf(puzzle.tiles)));
      const { maxG = Infinity, maxH = Infinity, maxF = Infinity } = limits;
      const admits = (key, g) => g <= maxG && estimate(key) <= Math.min(maxH, maxF - g);

      let best: number | undefined;
      distancesFrom(puzzle.tiles, puzzle, (key, g) => {
        if (best !== undefined || !admits(key, g)) return false;
        if (key === keyOf(puzzle.goal)) best = g;
        return true;
      });

      for (const order of [...EXACT, ...HASTY]) {
        const options = { ...order, ...limits, heuristic };
        const story = `${puzzle.tiles} to ${goal} with ${JSON.stringify(options)}`;
        const answer = await solvePuzzle(puzzle, options);
        statuses.add(answer.status);
        expect(answer.status, story).toBe(best === undefined ? "out-of-limits" : "solved");
        expect(Object.keys(limits), story).toEqual(expect.arrayContaining(answer.limitsHit));
        if (best === undefined) {
          expect(answer.limitsHit, story).not.toEqual([]);
          continue;
        }
        expect(expectSolution(puzzle, answer).every(admits), story).toBe(true);
        if (answer.optimal) expect(answer.length, story).toBe(shortest);
        if (!EXACT.includes(order)) continue;
        expect(answer.length, story).toBe(best);
        expect(answer.optimal || answer.limitsHit.includes("maxH"), story).toBe(true);
      }
    }
    expect(statuses).toEqual(new Set(["solved", "out-of-limits"]));
  },
);

test.each([
  [2, 2],
  [2, 3],
  [3, 2],
])("every board of %i by %i gets its shortest answer, or is unsolvable", async (rows, cols) => {
  const shortest = distancesFrom(generatePuzzle({ rows, cols }).goal, { rows, cols });
  for (const [key, length] of shortest) {
    const puzzle = generatePuzzle({ rows, cols, tiles: tilesOf(key) });
    for (const search of ["auto", "idastar"]) {
      expect(await solvePuzzle(puzzle, { search })).toMatchObject({ length, optimal: true });
    }
    const swapped = puzzle.tiles.map((tile) => [0, 2, 1][tile] ?? tile);
    expect((await solvePuzzle({ ...puzzle, tiles: swapped })).status).toBe("unsolvable");
  }
});
