import type { Pen, Point } from "../../../drawing/picture.ts";
import type { CornerGraph } from "./corners.ts";

/** Where a grid's cells and walls lie on paper, in units of about one cell's width, with the origin at the top left. */
export interface Geometry {
  readonly width: number;
  readonly height: number;
  /** The radius of a disc that fits in any cell. */
  readonly room: number;
  /** The sides on which an entrance looks best, best first. An exit prefers the reverse. */
  readonly entrances: readonly number[];
  readonly corners: CornerGraph;
  centre(cell: number): Point;
  /** Traces the outline of the cells in a row from `first` to `last`. */
  traceRun(pen: Pen, first: number, last: number): void;
  /** Traces a line through neighbouring cells. */
  tracePath(pen: Pen, path: ArrayLike<number>): void;
  /** For a weave, whose corridors have walls of their own in place of those between cells. `gaps` are the entrance and exits. */
  traceCorridors?(pen: Pen, open: Uint8Array, gaps: readonly { cell: number; side: number }[]): void;
  /** For a maze that wraps: the arrowheads at its wrapped passages, and how far they reach beyond the walls. */
  readonly seamMarks?: { reach: number; trace(pen: Pen, open: Uint8Array): void };
}
