import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { generateMaze } from "../../../../../shared/index.ts";
import { someMask } from "../../../../support/masks.ts";
import { expectPerfect } from "../../../../support/mazes.ts";
import { expectRefusal } from "../../../../support/refusal.ts";

/** The places above and below a cell that touch it. Those left and right of it always do. */
const ABOVE_AND_BELOW = {
  square: (x, y) => [-1, 1].map((dy) => [x, y + dy]),
  hex: (x, y) => [-1, 1].flatMap((dy) => [x, y % 2 ? x + 1 : x - 1].map((other) => [other, y + dy])),
  triangle: (x, y) => [[x, (x + y) % 2 ? y - 1 : y + 1]],
};

/** A mask's regions, largest first, as lists of "x,y", and the fewest cells that would join two of them. */
function survey(mask, shape) {
  const rows = mask.split("/");
  const spread = (from, admits) => {
    const distances = new Map<string, number>(from.map((cell) => [cell, 0]));
    for (const [cell, distance] of distances) {
      const [x, y] = cell.split(",").map(Number);
      for (const next of [[x - 1, y], [x + 1, y], ...ABOVE_AND_BELOW[shape](x, y)]) {
        if (admits(rows[next[1]]?.[next[0]]) && !distances.has(String(next))) distances.set(String(next), distance + 1);
      }
    }
    return distances;
  };
  const regions = [];
  for (const cell of rows.flatMap((row, y) => [...row].flatMap((place, x) => (place === "." ? `${x},${y}` : [])))) {
    if (!regions.flat().includes(cell)) regions.push([...spread([cell], (place) => place === ".").keys()]);
  }
  const strip = (one, other) => {
    const distances = spread(one, Boolean);
    return Math.min(...other.map((cell) => distances.get(cell))) - 1;
  };
  return { regions: regions.sort((a, b) => b.length - a.length), strip };
}

/** Prim's algorithm over the regions. */
function cheapestStrips({ regions: [first, ...apart], strip }) {
  const joined = [...first];
  let total = 0;
  while (apart.length > 0) {
    const lengths = apart.map((region) => strip(joined, region));
    total += Math.min(...lengths);
    joined.push(...apart.splice(lengths.indexOf(Math.min(...lengths)), 1)[0]);
  }
  return total;
}

const cellsOf = (maze) => [...maze.allCells()].map(String);

describe.each(Object.keys(ABOVE_AND_BELOW))("islands of %s cells", (shape: "square") => {
  const forMasks = (check) =>
    fc.assert(
      fc.property(fc.oneof(someMask(6), someMask(8, ".XXXXXXXXX")), (mask) => {
        check((islands) => generateMaze({ mask, shape, islands, seed: 1 }), survey(mask, shape));
      }),
      { seed: 1, numRuns: 300 },
    );

  test("are refused, with their sizes and a cell of each", async () => {
    await forMasks((make, { regions }) => {
      if (regions.length === 1) return expect(cellsOf(make()).sort()).toEqual(regions[0].sort());
      const told = regions.slice(0, 12).map((cells) => `${cells.length} cell${cells[1] ? "s" : ""} at ${cells[0]}`);
      expectRefusal(make, `${regions.length} regions`, ...told, "drop", "bridge");
    });
  });

  test("drop keeps the largest", async () => {
    await forMasks((make, { regions }) => expect(cellsOf(make("drop")).sort()).toEqual(regions[0].sort()));
  });

  test("bridge joins them with no more cells than the shortest strips have", async () => {
    await forMasks((make, found) => {
      const maze = make("bridge");
      const given = found.regions.flat();
      expectPerfect(maze);
      expect(cellsOf(maze)).toEqual(expect.arrayContaining(given));
      expect(cellsOf(maze).length - given.length).toBeLessThanOrEqual(cheapestStrips(found));
    });
  });
});
