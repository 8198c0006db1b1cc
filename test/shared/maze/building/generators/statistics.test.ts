import { describe, expect, test } from "vitest";
import { generateMaze } from "../../../../../shared/index.ts";
import { wallsOf } from "../../../../support/mazes.ts";

/** `critical` is the chi-squared that a fair draw exceeds once in 1,000 times, at `trees` - 1 degrees of freedom. */
const GRIDS = [
  { rows: 2, cols: 2, trees: 4, critical: 16.3 },
  { rows: 2, cols: 3, trees: 15, critical: 36.1 },
  { rows: 3, cols: 3, trees: 192, critical: 257.1 },
];

const DEAD_END_PERCENT = {
  "binary-tree": 25,
  sidewinder: 27.7,
  "aldous-broder": 29.3,
  wilson: 29.3,
  "hunt-and-kill": 9.4,
  backtracker: 10,
  kruskal: 30.5,
};

describe.each(["aldous-broder", "wilson"])("%s", (algo) => {
  test.each(GRIDS)(
    "gives the $trees spanning trees of $rows×$cols equally often",
    { tags: "large" },
    ({ rows, cols, trees, critical }) => {
      const expected = Math.ceil(12_000 / trees);
      const counts = new Map();
      for (let seed = 0; seed < expected * trees; seed++) {
        const tree = String(wallsOf(generateMaze({ algo, rows, cols, seed })));
        counts.set(tree, (counts.get(tree) ?? 0) + 1);
      }
      expect(counts.size).toBe(trees);
      const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
      expect(chiSquared).toBeLessThan(critical);
    },
  );
});

test.each(Object.entries(DEAD_END_PERCENT))(
  "%s leaves dead ends in %d in 100 cells",
  { tags: "large" },
  (algo, percent) => {
    const cells = Array.from({ length: 10 }, (_, seed) => wallsOf(generateMaze({ algo, size: 100, seed }))).flat(2);
    const deadEnds = cells.filter((sides) => [1, 2, 4, 8].includes(sides));
    expect(Math.abs((100 * deadEnds.length) / cells.length - percent)).toBeLessThan(0.4);
  },
);
