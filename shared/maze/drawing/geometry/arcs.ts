import { traceDisc } from "../../../drawing/markers.ts";
import { type Pen, type Point, pointOnCircle, TURN } from "../../../drawing/picture.ts";
import { type Grid, NO_CELL } from "../../model/grid.ts";
import { CLOCKWISE, COUNTERCLOCKWISE, fanOut, IN, OUT, outerEdges, RING_LENGTHS } from "../../model/topology/circle.ts";
import type { Geometry } from "./geometry.ts";

const CENTRE_RADIUS = 0.65;

export const outerRadius = (y: number): number => y + CENTRE_RADIUS;
const middleRadius = (y: number): number => (y === 0 ? 0 : outerRadius(y) - 0.5);

/** The geometry of rings: each is 1 deep, and its walls are arcs and radii. */
export class Arcs implements Geometry {
  readonly width: number;
  readonly height: number;
  readonly room = 0.4;
  readonly entrances = [OUT, OUT + 2];
  private readonly grid: Grid;
  private readonly origin: Point;

  constructor(grid: Grid) {
    const radius = outerRadius(grid.rows - 1);
    this.grid = grid;
    this.width = this.height = 2 * radius;
    this.origin = { x: radius, y: radius };
  }

  centre(cell: number): Point {
    return pointOnCircle(this.origin, middleRadius(this.grid.rowOf(cell)), this.angle(cell, 0.5));
  }

  onward(cell: number, side: number): number {
    const { grid } = this;
    const [x, y] = grid.placeOf(cell);
    if (side === COUNTERCLOCKWISE) return grid.cellAt(x * fanOut(y), y + 1);
    if (side === CLOCKWISE) return grid.cellAt((x + 1) * fanOut(y) - 1, y + 1);
    return side === IN || outerEdges(y, grid.rows) === 1 ? grid.cellAt(x + 1, y) : NO_CELL;
  }

  traceWall(pen: Pen, first: number, last: number, side: number): void {
    const y = this.grid.rowOf(first);
    if (side === CLOCKWISE || side === COUNTERCLOCKWISE) {
      const angle = this.angle(first, side === CLOCKWISE ? 1 : 0);
      this.moveTo(pen, outerRadius(y - 1), angle);
      this.lineTo(pen, outerRadius(this.grid.rowOf(last)), angle);
      return;
    }
    const [radius, part, parts] =
      side === IN ? [outerRadius(y - 1), 0, 1] : [outerRadius(y), side - OUT, outerEdges(y, this.grid.rows)];
    const from = this.angle(first, part / parts);
    this.moveTo(pen, radius, from);
    pen.arc(this.origin, radius, from, this.angle(last, (part + 1) / parts));
  }

  traceRun(pen: Pen, first: number, last: number): void {
    const y = this.grid.rowOf(first);
    if (y === 0) {
      traceDisc(pen, this.origin, CENTRE_RADIUS);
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
    // Both angles go on past a whole turn, so that their difference says which way round the line went.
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
