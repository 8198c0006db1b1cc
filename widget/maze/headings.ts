import { type Point, TURN } from "../../shared/drawing/picture.ts";
import type { Geometry } from "../../shared/maze/drawing/geometry/geometry.ts";
import type { Grid } from "../../shared/maze/model/grid.ts";

/** A game, or the editor's layout. */
interface Board {
  maze: { grid: Grid };
  geometry: Geometry;
}

/** In degrees, clockwise from the top. */
export const ARROWS: Record<string, number> = { ArrowUp: 0, ArrowRight: 90, ArrowDown: 180, ArrowLeft: 270 };

/** In degrees, clockwise from the top. */
export function headingBetween(from: Point, to: Point): number {
  return Math.round((Math.atan2(to.x - from.x, from.y - to.y) * 360) / TURN);
}

/** Where a side leads on the screen. */
export function headingOf({ maze: { grid }, geometry }: Board, cell: number, side: number): number {
  const next = grid.neighbour(cell, side);
  // Over an edge that wraps, the next cell lies the other way.
  const [from, to] = grid.wrapsBetween(cell, next) ? [next, cell] : [cell, next];
  return headingBetween(geometry.centre(from), geometry.centre(to));
}

/** The angle between a side and a heading, from 0 to 180 degrees. */
export function turnTo(board: Board, cell: number, side: number, heading: number): number {
  return Math.abs(((headingOf(board, cell, side) - heading + 900) % 360) - 180);
}
