import type { Grid } from "../grid.ts";

/** A stretch is an unbroken piece of a row. This is the last cell of the one that has `cell`. */
export function stretchEnd(grid: Grid, cell: number): number {
  const { exits } = grid;
  const y = grid.rowOf(cell);
  // A ring has no wall at its end, but stops there all the same.
  const rowEnd = grid.rowStart(y) + grid.rowLength(y) - 1;
  const along = 1 << grid.shape.along;
  let last = cell;
  while (last < rowEnd && exits[last] & along) last++;
  return last;
}
