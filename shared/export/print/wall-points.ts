import { type Pen, type Point, pointOnCircle } from "../../drawing/picture.ts";
import type { DrawableMaze } from "../../maze/drawing/drawable.ts";
import { traceCellWalls, traceWalls } from "../../maze/drawing/walls.ts";

/** In cells: the most between two points. */
const STEP = 0.25;

/** Points along what is traced, from its first to its last. */
export function pointsAlong(trace: (pen: Pen) => void): Point[] {
  const points: Point[] = [];
  let first: Point;
  const add = (length: number, at: (share: number) => Point): void => {
    const steps = 2 * Math.ceil(length / STEP / 2);
    for (let i = 1; i <= steps; i++) points.push(at(i / steps));
  };
  const moveTo = (x: number, y: number): void => {
    first = { x, y };
    points.push(first);
  };
  const lineTo = (x: number, y: number): void => {
    const from = points[points.length - 1];
    const [dx, dy] = [x - from.x, y - from.y];
    add(Math.hypot(dx, dy), (share) => ({ x: from.x + share * dx, y: from.y + share * dy }));
  };
  const arc: Pen["arc"] = (centre, radius, from, to) =>
    add(radius * Math.abs(to - from), (share) => pointOnCircle(centre, radius, from + share * (to - from)));
  trace({ moveTo, lineTo, arc, close: () => lineTo(first.x, first.y) });
  return points;
}

/** Points along the walls that border on open paper. */
export function outerWallPoints({ grid, geometry, gaps, solid }: DrawableMaze): Point[] {
  if (geometry.gapEnds) return pointsAlong((pen) => traceWalls(pen, grid, geometry, grid.exits, gaps));
  const silhouette = solid ? grid.whole().withCells(grid.present.map((isCell, i) => isCell | solid[i])) : grid;
  // The sides of cells will do for a weave, whose own walls have a piece at every corner.
  return pointsAlong((pen) => traceCellWalls(pen, silhouette, geometry.corners, silhouette.exits, gaps));
}

/** From a place to the nearest of the points. */
export function clearanceOf({ x, y }: Point, points: readonly Point[]): number {
  return Math.sqrt(points.reduce((least, point) => Math.min(least, (point.x - x) ** 2 + (point.y - y) ** 2), Infinity));
}
