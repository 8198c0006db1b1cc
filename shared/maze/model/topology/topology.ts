import type { Point } from "../../../drawing/picture.ts";
import type { Size } from "../../../options/size.ts";
import type { Ceiling, CheckedSize } from "../ceiling.ts";

/** A shape of cell: which places are neighbours, and the rules for size and ends. Where walls are drawn is a `Geometry`'s job. */
export interface Topology {
  /** The value of the option `shape`. */
  readonly shape: "square" | "hex" | "triangle" | "circle";
  /** The names of a cell's sides, which also name the moves. At most 8. */
  readonly sides: readonly string[];
  /** For generators that work by rows: the side to the next cell in the row, and the sets that lead to the rows above and below. */
  readonly along: number;
  readonly upward: number;
  readonly downward: number;
  /** True for plain square cells, with no wrap or weave. Only those can be shown as text or tiles. */
  readonly isRectangular: boolean;
  /** Where the sides at one edge lead to the opposite edge. */
  readonly wrap?: Wrap;
  /** For each place, its sides that wrap. */
  readonly seams?: Uint8Array;
  /** Where passages go under cells. */
  readonly weave?: Weave;
  /** The curve that `smooth` draws round the cells. */
  readonly outline?: Outline;
  /** Why there are no diagonal moves, if there are none. It completes "cannot be used …". */
  readonly noDiagonals?: string;
  /** The distance between rows on paper, and how far odd rows are shifted right, both in column widths. */
  readonly spacing: { rowHeight: number; stagger: number };
  /** The nouns for what `rows` and `cols` count. A circle has only rings, and its `cols` follows from them. */
  readonly dimensions: readonly ["row", "column"] | readonly ["ring"];
  /** Completes a size with its number of cells. Throws if it is above the ceiling. */
  checkSize(size: Size, ceiling: Ceiling): CheckedSize;
  /** Given two cells in reading order, says which is the start and which the goal. */
  orderEnds(first: number, last: number): [start: number, goal: number];
  numbering(size: Size): Numbering;
  /** Writes, for each place in row `y`, the sides that have another place behind them. */
  layRow(exits: Uint8Array, y: number, rows: number): void;
  /** The sides on which a place has an edge, with or without a place behind it. */
  edges(size: Size, cell: number): number;
  /** The moves from one place to another if there were no walls, or a lower bound on them. */
  distance(x: number, y: number, toX: number, toY: number): number;
  /** True if `distance` counts only the rows between two places, and false if it is exact. */
  readonly measuresByRows: boolean;
}

export interface Outline {
  /** Closed lines of points, in cell widths from the top left. Outer ones run clockwise, and holes the other way. */
  readonly rings: readonly (readonly Point[])[];
  /** For `geometryOf`. It is made with the outline, so that an element loads its code only for a smooth maze. */
  readonly geometry: object;
}

export type Wrap = "x" | "y" | "both";

export interface Weave {
  /** For each place, the two sides between which a passage goes under it, or 0. It has no walls on those sides. */
  readonly under: Uint8Array;
  /** The same places with no passage under any. */
  readonly flat: Topology;
}

/** How places are numbered, in reading order, and how to get from one to its neighbour. Some numbers may be unused. */
export interface Numbering {
  /** How much the numbers grow from one row to the next: row y starts at `Math.ceil(y * pitch)`. */
  readonly pitch: number;
  rowLength(y: number): number;
  /** Only for a side that has a place behind it. */
  neighbour(cell: number, side: number): number;
  /** The side by which `neighbour(cell, side)` leads back to `cell`. */
  opposite(cell: number, side: number): number;
}

/** A numbering in which crossing a given side always adds the same step. Opposite sides are half the list apart. */
export class FixedSteps implements Numbering {
  readonly pitch: number;
  private readonly cols: number;
  private readonly steps: Int32Array;
  private readonly opposites: Uint8Array;

  constructor(cols: number, steps: readonly number[], pitch: number = cols) {
    this.pitch = pitch;
    this.cols = cols;
    this.steps = Int32Array.from(steps);
    this.opposites = Uint8Array.from(steps, (_, side) => (side + steps.length / 2) % steps.length);
  }

  rowLength(): number {
    return this.cols;
  }

  neighbour(cell: number, side: number): number {
    // This is the hottest line of every generator and search. `| 0` lets V8 skip its overflow check.
    return (cell + this.steps[side]) | 0;
  }

  opposite(_cell: number, side: number): number {
    return this.opposites[side];
  }
}
