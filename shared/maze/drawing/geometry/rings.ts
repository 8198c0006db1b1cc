import { type Pen, type Point, pointOnCircle, TURN, traceDisc } from "../../../drawing/picture.ts";
import type { Grid } from "../../model/grid.ts";
import { OUT, RING_LENGTHS } from "../../model/topology/circle.ts";
import { type CornerGraph, outerRadius, RingCorners } from "./corners.ts";

import type { Geometry } from "./geometry.ts";

const middleRadius = (y: number): number => (y === 0 ? 0 : outerRadius(y) - 0.5);

/** The geometry of rings: each is 1 deep, and its walls are arcs and radii. */
export class RingGeometry implements Geometry {
  readonly width: number;
  readonly height: number;
  readonly room = 0.4;
  readonly entrances = [OUT, OUT + 2];
  readonly corners: CornerGraph;
  private readonly grid: Grid;
  private readonly origin: Point;

  constructor(grid: Grid) {
    const radius = outerRadius(grid.rows - 1);
    this.grid = grid;
    this.corners = new RingCorners(grid);
    this.width = this.height = 2 * radius;
    this.origin = { x: radius, y: radius };
  }

  centre(cell: number): Point {
    return pointOnCircle(this.origin, middleRadius(this.grid.rowOf(cell)), this.angle(cell, 0.5));
  }

  traceRun(pen: Pen, first: number, last: number): void {
    const y = this.grid.rowOf(first);
    if (y === 0) {
      traceDisc(pen, this.origin, outerRadius(0));
      return;
    }
    const [from, to] = [this.angle(first, 0), this.angle(last, 1)];
    this.moveTo(pen, outerRadius(y), from);
    pen.arc(this.origin, outerRadius(y), from, to);
    this.lineTo(pen, outerRadius(y - 1), to);
    pen.arc(this.origin, outerRadius(y - 1), to, from);
    pen.close();
  }

  /** The line keeps to the middle of a ring, and crosses to the next at the outer cell's centre. */
  tracePath(pen: Pen, path: ArrayLike<number>): void {
    let y = this.grid.rowOf(path[0]);
    // The angles are not reduced to one turn, so that their difference tells which way round the line went.
    let here = this.angle(path[0], 0.5);
    let entered = here;
    const followRing = (to: number): void => {
      if (y > 0 && Math.abs(to - entered) > 1e-9) pen.arc(this.origin, middleRadius(y), entered, to);
    };
    this.moveTo(pen, middleRadius(y), here);
    for (let i = 1; i < path.length; i++) {
      const angle = this.angle(path[i], 0.5);
      const next = angle + TURN * Math.round((here - angle) / TURN);
      const nextY = this.grid.rowOf(path[i]);
      if (nextY !== y) {
        const crossing = nextY > y ? next : here;
        followRing(crossing);
        this.lineTo(pen, middleRadius(nextY), crossing);
        [y, entered] = [nextY, crossing];
      }
      here = next;
    }
    followRing(here);
  }

  /** The angle at `share` of the way across a cell. */
  private angle(cell: number, share: number): number {
    return (TURN * ((cell % this.grid.cols) + share)) / RING_LENGTHS[this.grid.rowOf(cell)];
  }

  private moveTo(pen: Pen, radius: number, angle: number): void {
    const { x, y } = pointOnCircle(this.origin, radius, angle);
    pen.moveTo(x, y);
  }

  private lineTo(pen: Pen, radius: number, angle: number): void {
    const { x, y } = pointOnCircle(this.origin, radius, angle);
    pen.lineTo(x, y);
  }
}
