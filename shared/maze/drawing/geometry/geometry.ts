import type { Pen, Point } from "../../../drawing/picture.ts";

/** A grid on paper, in units of about one cell's width, with the origin at the top left. */
export interface Geometry {
  readonly width: number;
  readonly height: number;
  /** The radius of a disc that fits in any cell. */
  readonly room: number;
  /** The sides on which an entrance looks best, best first. An exit prefers the reverse. */
  readonly entrances: readonly number[];
  centre(cell: number): Point;
  /** The later cell whose edge on the same side continues this edge, or NO_CELL. */
  onward(cell: number, side: number): number;
  /** Traces one side of the cells from `first` onward to `last`. */
  traceWall(pen: Pen, first: number, last: number, side: number): void;
  /** Traces the outline of the cells in a row from `first` to `last`. */
  traceRun(pen: Pen, first: number, last: number): void;
  /** Traces a line through neighbouring cells. */
  tracePath(pen: Pen, path: ArrayLike<number>): void;
  /** Where each passage has walls of its own, in place of those between cells. `gaps` are open sides that lead nowhere. */
  traceCorridors?(pen: Pen, open: Uint8Array, gaps: readonly { cell: number; side: number }[]): void;
  /** Where edges wrap: outlines to fill, which mark the passages over them and reach this far beyond the walls. */
  readonly seamMarks?: { reach: number; trace(pen: Pen, open: Uint8Array): void };
}
