import type { Grid } from "./grid.ts";
import { firstSide } from "./sides.ts";

export const UNREACHED = -1;

/** The moves from the nearest of `sources` to each cell, going only through each cell's `passable` sides. */
export function distancesFrom(grid: Grid, passable: Uint8Array, sources: Iterable<number>): Int32Array {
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
  return distances;
}
