import type { Pen, Point } from "../../drawing/picture.ts";
import type { Ceiling, CheckedSize } from "../ceiling.ts";
import type { Grid, Outline } from "../grid.ts";

/** A way of tiling the plane: which cells are neighbours, and where their walls lie. */
export interface Shape {
  readonly name: string;
  /** The names of a cell's sides, which also name the moves. At most 8. */
  readonly sides: readonly string[];
  /** For generators that work by rows: the side to the next cell in the row, and the sets that lead to the rows above and below. */
  readonly along: number;
  readonly upward: number;
  readonly downward: number;
  /** Where an entrance looks best, best first. An exit prefers the reverse. */
  readonly entrances: readonly number[];
  /** For laying a mask on other cells than squares: from row to row, and odd rows' shift to the right, in columns. */
  readonly spacing?: { rowHeight: number; stagger: number };
  /** Only a shape made of rings has this: the size of `count` rings. It takes no `cols` and no mask, and its way runs inward. */
  rings?(count: number, ceiling: Ceiling): CheckedSize;
  grid(outline: Outline): Grid;
  /** Writes, for each place in row `y`, the sides that have another place behind them. */
  layRow(exits: Uint8Array, y: number, rows: number): void;
  /** The moves from one place to another if there were no walls, or a lower bound on them. */
  distance(x: number, y: number, toX: number, toY: number): number;
  geometry(grid: Grid): Geometry;
}

/** A grid on paper, in units of about one cell's width, with the origin at the top left. */
export interface Geometry {
  readonly width: number;
  readonly height: number;
  /** The radius of a disc that fits in any cell. */
  readonly room: number;
  centre(cell: number): Point;
  /** The sides on which a cell has an edge, with or without a cell behind it. */
  edges(cell: number): number;
  /** The later cell whose edge on the same side continues this edge, or NO_CELL. */
  onward(cell: number, side: number): number;
  /** Traces one side of the cells from `first` onward to `last`. */
  traceWall(pen: Pen, first: number, last: number, side: number): void;
  /** Traces the outline of the cells in a row from `first` to `last`. */
  traceRun(pen: Pen, first: number, last: number): void;
  /** Traces a line through neighbouring cells. */
  traceWay(pen: Pen, way: ArrayLike<number>): void;
}
