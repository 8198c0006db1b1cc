// Which work is expensive, and so counts against a client's allowance and waits for a turn.
import { countPixels } from "../../shared/export/png/index.ts";
import { generators } from "../../shared/maze/building/generators/index.ts";
import type { Plan } from "../../shared/maze/building/plan.ts";
import type { Grid } from "../../shared/maze/model/grid.ts";
import type { Size } from "../../shared/options/size.ts";
import type { ApiRequest } from "../endpoints/endpoint.ts";

const MANY_CELLS = 40_000;
export const MANY_PIXELS = 1_000_000;

/** A random walk is slow to cover a long, thin maze, or the thin parts of a mask. */
const LONG_SIDE = 256;
const MANY_CELLS_TO_WANDER = 2500;

export function isLarge({ rows, cols }: Size): boolean {
  return rows * cols >= MANY_CELLS;
}

/** Refuses a PNG above the ceiling, and tells whether one below it counts against a client's allowance. */
export function weighRaster(grid: Grid, { options, ceilings }: ApiRequest): boolean {
  return countPixels(grid, options.cellSize as number, ceilings.pixels) >= MANY_PIXELS;
}

/** Whether making this maze counts against a client's allowance. */
export function isExpensive({ options, topology, size, mask }: Plan): boolean {
  const { algo, difficulty } = options;
  // With difficulty, 15 candidates are made but only one is drawn, so they count as four mazes.
  // So does blobby, which visits each cell again at every level of its division.
  const cells = size.cells * (difficulty ? 4 : 1) * (algo === "blobby" ? 4 : 1);
  const isThin = Math.max(...[size.rows, size.cols].slice(0, topology.dimensions.length)) > LONG_SIDE;
  if (generators[algo].wanders && (isThin || (mask && cells >= MANY_CELLS_TO_WANDER))) return true;
  return cells >= MANY_CELLS;
}

/** Whether laying out its cells counts too, as it does where a large mask has to be cut out. */
export function isExpensiveToLayOut({ mask, size }: Plan): boolean {
  return mask !== undefined && size.cells >= MANY_CELLS;
}
