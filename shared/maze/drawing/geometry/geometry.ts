import type { Pen, Point } from "../../../drawing/picture.ts";
import type { CornerGraph } from "./corners.ts";

/** An opening in the outer wall. It exists only in drawings. */
export interface Gap {
  cell: number;
  side: number;
}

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
  /** Where walls are not just the sides of cells: a weave's corridors, or a smooth outline. `gaps` are the entrance and exits. */
  traceWalls?(pen: Pen, open: Uint8Array, gaps: readonly Gap[]): void;
  /** For a smooth outline: where a cell's gap would begin and end, if it has room for one. */
  gapEnds?(cell: number): [Point, Point] | undefined;
  /** For a maze that wraps: the arrowheads at its wrapped passages, and how far they reach beyond the walls. */
  readonly seamMarks?: { reach: number; trace(pen: Pen, open: Uint8Array): void };
}
