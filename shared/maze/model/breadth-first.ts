import type { Grid } from "./grid.ts";
import { firstSide } from "./sides.ts";

export const UNREACHED = -1;

export interface Reach {
  /** The moves to each cell from the nearest source, or UNREACHED. */
  distances: Int32Array;
  /** The cells that were reached, nearest first. */
  order: Int32Array;
}

/** Searches from `sources`, going only through each cell's `passable` sides. */
export function breadthFirst(
  grid: Pick<Grid, "size" | "cellCount" | "neighbour">,
  passable: Uint8Array,
  sources: Iterable<number>,
): Reach {
  const distances = new Int32Array(grid.size).fill(UNREACHED);
  const queue = new Int32Array(grid.cellCount);
  let tail = 0;
  const reach = (cell: number, distance: number): void => {
    if (distances[cell] !== UNREACHED) return;
    distances[cell] = distance;
    queue[tail++] = cell;
  };
  for (const source of sources) reach(source, 0);
  for (let head = 0; head < tail; head++) {
    const cell = queue[head];
    for (let rest = passable[cell]; rest; rest &= rest - 1)
      reach(grid.neighbour(cell, firstSide(rest)), distances[cell] + 1);
  }
  return { distances, order: queue.subarray(0, tail) };
}

/** The first of `sides` that leads one move nearer to a source. The cell must have been reached, and must not be a source. */
export function sideBack(grid: Grid, distances: Int32Array, cell: number, sides: number): number {
  let rest = sides;
  while (distances[grid.neighbour(cell, firstSide(rest))] !== distances[cell] - 1) rest &= rest - 1;
  return firstSide(rest);
}
