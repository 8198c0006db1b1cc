import { least } from "../../arrays.ts";
import { STEPS, type WorkBudget } from "../../work-budget.ts";
import { breadthFirst, sideBack } from "../model/breadth-first.ts";
import type { Grid } from "../model/grid.ts";
import { countSides } from "../model/sides.ts";

export interface Pair {
  /** The two cells, in reading order. */
  first: number;
  last: number;
  /** The moves of the shortest way between them. */
  distance: number;
}

/** Up to this many cells, the search goes on until its pair is proven the farthest. */
const MOST_CELLS_TO_PROVE = 2500;

/** In a larger maze it stops after this many breadth-first searches, which keeps the time linear. */
const MOST_SWEEPS = 48;

export function isPerfect(grid: Grid, open: Uint8Array): boolean {
  return open.reduce((sum, sides) => sum + countSides(sides), 0) < 2 * grid.cellCount;
}

/**
 * The two of `cells` with the longest shortest way between them, in a maze of one region. `cells` are in reading order.
 * Among equal pairs it is the first, so that a seed's ends do not depend on how they are found.
 */
export function farthestPair(grid: Grid, open: Uint8Array, cells: Int32Array, work: WorkBudget): Pair {
  let best: Pair = { first: cells[0], last: cells[0], distance: 0 };
  const sweep = (from: number): { distances: Int32Array; farthest: number } => {
    const { distances } = breadthFirst(grid, open, [from]);
    const farthest = least(cells, (cell) => -distances[cell]);
    const pair = { first: Math.min(from, farthest), last: Math.max(from, farthest), distance: distances[farthest] };
    if ((pair.distance - best.distance || best.first - pair.first || best.last - pair.last) > 0) best = pair;
    return { distances, farthest };
  };

  // In a tree, the cell farthest from any cell is an end of the longest way.
  if (isPerfect(grid, open)) {
    sweep(sweep(cells[0]).farthest);
    return best;
  }

  // The way between two cells is no longer than the way through a third. So the distances from any one cell put an upper
  // bound on how far each candidate is from the others, and those that cannot match the best pair drop out (Takes and Kosters).
  let candidates = cells;
  const bounds = new Int32Array(grid.size).fill(grid.size);
  const tightenBounds = (distances: Int32Array): void => {
    const reach = candidates.reduce((most, cell) => Math.max(most, distances[cell]), 0);
    for (const cell of candidates) bounds[cell] = Math.min(bounds[cell], distances[cell] + reach);
    candidates = candidates.filter((cell) => bounds[cell] >= best.distance);
  };
  const mostSweeps = grid.cellCount <= MOST_CELLS_TO_PROVE ? Infinity : MOST_SWEEPS;
  for (let sweeps = 0; candidates.length > 1 && sweeps < mostSweeps; sweeps += 2) {
    // Two searches, and the passes over the candidates.
    work.spend(STEPS.visitCell * (2 * grid.size + 4 * cells.length));
    const from = least(candidates, (cell) => -bounds[cell]);
    const { distances, farthest } = sweep(from);
    // All of this cell's pairs are now known.
    bounds[from] = -1;
    tightenBounds(distances);
    // Long ways tend to share their middles, so the bounds from there are tight for many cells.
    let middle = farthest;
    while (2 * distances[middle] > distances[farthest])
      middle = grid.neighbour(middle, sideBack(grid, distances, middle, open[middle]));
    tightenBounds(breadthFirst(grid, open, [middle]).distances);
  }
  return best;
}
