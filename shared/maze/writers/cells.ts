import type { Pen } from "../../drawing/picture.ts";
import type { Grid } from "../grid.ts";
import type { Geometry } from "../shapes/shape.ts";

/** Traces cells to be filled. Those that follow each other in the list and in a row share one outline. */
export function traceCells(pen: Pen, grid: Grid, geometry: Geometry, cells: ArrayLike<number>): void {
  for (let i = 0; i < cells.length; i++) {
    const first = cells[i];
    const rowEnd = grid.rowEnd(grid.rowOf(first));
    while (cells[i] < rowEnd && cells[i + 1] === cells[i] + 1) i++;
    geometry.traceRun(pen, first, cells[i]);
  }
}
