import type { Pen } from "../../../drawing/picture.ts";
import type { Grid } from "../../model/grid.ts";
import type { ShapeName } from "../../model/topology/index.ts";
import type { Geometry } from "./geometry.ts";
import { PolygonGeometry } from "./polygons.ts";
import { RingGeometry } from "./rings.ts";
import { hexagons, squares, triangles } from "./tilings.ts";
import { WrapAndWeaveGeometry } from "./wrap-and-weave.ts";

const geometries: Record<ShapeName, (grid: Grid) => Geometry> = {
  square: (grid) =>
    grid.topology.isRectangular ? new PolygonGeometry(grid, squares(grid)) : new WrapAndWeaveGeometry(grid),
  hex: (grid) => new PolygonGeometry(grid, hexagons(grid)),
  triangle: (grid) => new PolygonGeometry(grid, triangles(grid)),
  circle: (grid) => new RingGeometry(grid),
};

export function geometryOf(grid: Grid): Geometry {
  const { shape, outline } = grid.topology;
  return outline ? (outline.geometry as Geometry) : geometries[shape](grid);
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
