import { breadthFirst, sideBack } from "./breadth-first.ts";
import type { Grid } from "./grid.ts";
import { countSides } from "./sides.ts";

/**
 * The two of `cells` with the longest shortest way between them, in a maze of one region. `cells` and the pair are in
 * reading order. Among equal pairs it is the first, so that a seed's ends do not depend on how they are found.
 */
export function farthestPair(grid: Grid, open: Uint8Array, cells: Int32Array): [number, number] {
  let [longest, first, last] = [0, cells[0], cells[0]];
  const sweep = (from: number): [distances: Int32Array, farthest: number] => {
    const { distances } = breadthFirst(grid, open, [from]);
    const to = least(cells, (cell) => -distances[cell]);
    const [low, high] = from < to ? [from, to] : [to, from];
    if ((distances[to] - longest || first - low || last - high) > 0)
      [longest, first, last] = [distances[to], low, high];
    return [distances, to];
  };

  // In a tree, the cell farthest from any cell is an end of the longest way.
  if (open.reduce((sum, sides) => sum + countSides(sides), 0) < 2 * grid.cellCount) {
    sweep(sweep(cells[0])[1]);
    return [first, last];
  }

  // No way is longer than one through a cell that has been swept from. That bounds each cell's eccentricity, as Takes
  // and Kosters do, and more tightly each pair's way. A cell that cannot be in the pair is no partner for others either.
  let candidates = Array.from(cells, (cell) => ({ cell, most: Infinity, ways: [] as number[] }));
  const tighten = (distances: Int32Array): void => {
    const reach = candidates.reduce((most, { cell }) => Math.max(most, distances[cell]), 0);
    candidates = candidates.filter((each) => {
      each.ways.push(distances[each.cell]);
      each.most = Math.min(each.most, distances[each.cell] + reach);
      return each.most >= longest;
    });
  };
  while (candidates.length > 1) {
    const chosen = least(candidates, ({ most }) => -most);
    candidates.splice(candidates.indexOf(chosen), 1);
    if (!candidates.some(({ ways }) => ways.every((way, i) => way + chosen.ways[i] >= longest))) continue;
    const [distances, to] = sweep(chosen.cell);
    tighten(distances);
    // Long ways tend to share their middles, so that bounds from there are tight for many pairs.
    let middle = to;
    while (2 * distances[middle] > distances[to])
      middle = grid.neighbour(middle, sideBack(grid, distances, middle, open[middle]));
    tighten(breadthFirst(grid, open, [middle]).distances);
  }
  return [first, last];
}

/** The first of the items with the least score. */
export function least<Item>(items: ArrayLike<Item>, score: (item: Item) => number): Item {
  let best = items[0];
  for (let i = 1; i < items.length; i++) if (score(items[i]) < score(best)) best = items[i];
  return best;
}
