import type { Pen } from "../../../drawing/picture.ts";
import type { Grid } from "../../model/grid.ts";
import type { ShapeName } from "../../model/topology/index.ts";
import { Arcs } from "./arcs.ts";
import { FoldedSquares } from "./folded-squares.ts";
import type { Geometry } from "./geometry.ts";
import { Polygons } from "./polygons.ts";
import { hexagons, squares, triangles } from "./tilings.ts";

const geometries: Record<ShapeName, (grid: Grid) => Geometry> = {
  square: (grid) => (grid.topology.isRectangular ? new Polygons(grid, squares(grid)) : new FoldedSquares(grid)),
  hex: (grid) => new Polygons(grid, hexagons(grid)),
  triangle: (grid) => new Polygons(grid, triangles(grid)),
  circle: (grid) => new Arcs(grid),
};

export function geometryOf(grid: Grid): Geometry {
  return geometries[grid.topology.shape](grid);
}

/** Traces cells to be filled. Those that follow each other in the list and in a row share one outline. */
export function traceCells(pen: Pen, grid: Grid, geometry: Geometry, cells: ArrayLike<number>): void {
  for (let i = 0; i < cells.length; i++) {
    const first = cells[i];
    const rowEnd = grid.rowEnd(grid.rowOf(first));
    while (cells[i] < rowEnd && cells[i + 1] === cells[i] + 1) i++;
    geometry.traceRun(pen, first, cells[i]);
  }
}
