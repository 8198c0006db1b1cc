import type { Pen, Point } from "../../../drawing/picture.ts";
import type { Grid } from "../../model/grid.ts";
import type { CornerGraph } from "./corners.ts";
import type { Geometry } from "./geometry.ts";

/** Cells with straight edges. */
export interface Tiling extends Pick<Geometry, "width" | "height" | "room" | "entrances" | "corners"> {
  centre(x: number, y: number): Point;
  /** A cell's corners relative to its centre, clockwise: side i runs from corner i to the next. */
  polygon(cell: number): readonly Point[];
}

/** The geometry of any tiling by polygons. */
export class PolygonGeometry implements Geometry {
  readonly width: number;
  readonly height: number;
  readonly room: number;
  readonly entrances: readonly number[];
  readonly corners: CornerGraph;
  protected readonly grid: Grid;
  private readonly tiling: Tiling;

  constructor(grid: Grid, tiling: Tiling) {
    this.grid = grid;
    this.tiling = tiling;
    this.width = tiling.width;
    this.height = tiling.height;
    this.room = tiling.room;
    this.entrances = tiling.entrances;
    this.corners = tiling.corners;
  }

  centre(cell: number): Point {
    const y = this.grid.rowOf(cell);
    return this.tiling.centre(cell - this.grid.rowStart(y), y);
  }

  /** Corners 0 and 1 are on a cell's top and 2 and 3 on its bottom. With four sides, top and bottom are straight. */
  traceRun(pen: Pen, first: number, last: number): void {
    const corner = (cell: number, index: number, stroke: "moveTo" | "lineTo" = "lineTo"): void => {
      const { x, y } = this.centre(cell);
      const offset = this.tiling.polygon(cell)[index];
      pen[stroke](x + offset.x, y + offset.y);
    };
    const count = this.tiling.polygon(first).length;
    const zigzags = count > 4;
    corner(first, 0, "moveTo");
    for (let cell = first; zigzags && cell < last; cell++) {
      corner(cell, 1);
      corner(cell + 1, 0);
    }
    corner(last, 1);
    corner(last, 2);
    for (let cell = last; zigzags && cell > first; cell--) {
      corner(cell, 3);
      corner(cell - 1, 2);
    }
    for (let index = 3; index < count; index++) corner(first, index);
    pen.close();
  }

  tracePath(pen: Pen, path: ArrayLike<number>): void {
    let before = this.centre(path[0]);
    let here = before;
    pen.moveTo(here.x, here.y);
    for (let i = 1; i < path.length; i++) {
      const after = this.centre(path[i]);
      const turn = (here.x - before.x) * (after.y - here.y) - (here.y - before.y) * (after.x - here.x);
      if (Math.abs(turn) > 1e-6) pen.lineTo(here.x, here.y);
      before = here;
      here = after;
    }
    pen.lineTo(here.x, here.y);
  }
}
