import type { Size } from "../options/size.ts";
import type { Cell } from "./cell.ts";
import type { Shape } from "./shapes/shape.ts";
import { firstSide } from "./sides.ts";

export const NO_CELL = -1;

/** A size, and perhaps a mask: a byte for each place, row by row, 1 where there is a cell. */
export interface Outline extends Size {
  mask?: Uint8Array | undefined;
}

/**
 * Which cells there are and which are neighbours. Cells are integers in reading order, numbered so
 * that crossing a given side always adds the same step. Some numbers may have no cell.
 */
export class Grid {
  readonly shape: Shape;
  readonly rows: number;
  readonly cols: number;
  /** Every cell's number is below this. */
  readonly size: number;
  readonly cellCount: number;
  /** Whether a mask took cells away. */
  readonly masked: boolean;
  /** 1 for each number that is a cell. */
  readonly present: Uint8Array;
  /** For each cell, the sides that have another cell behind them. */
  readonly exits: Uint8Array;
  /** From the number of one row's first cell to the next's, on average. */
  private readonly pitch: number;
  private readonly steps: Int32Array;
  private readonly opposites: Uint8Array;

  constructor(shape: Shape, { rows, cols, mask }: Outline, steps: readonly number[], pitch: number = cols) {
    this.shape = shape;
    this.rows = rows;
    this.cols = cols;
    this.pitch = pitch;
    this.steps = Int32Array.from(steps);
    this.opposites = Uint8Array.from(steps, (_, side) => (side + steps.length / 2) % steps.length);
    this.size = this.rowStart(rows - 1) + cols;
    this.present = new Uint8Array(this.size);
    this.exits = new Uint8Array(this.size);
    let places = 0;
    for (let y = 0; y < rows; y++) {
      const start = this.rowStart(y);
      const end = this.rowEnd(y) + 1;
      this.present.fill(1, start, end);
      shape.layRow(this.exits.subarray(start, end), y, rows);
      places += end - start;
    }
    this.cellCount = places - (mask ? this.removeCells(mask) : 0);
    this.masked = this.cellCount < places;
  }

  /** Only for a side in `exits[cell]`. */
  neighbour(cell: number, side: number): number {
    return cell + this.steps[side];
  }

  /** The side by which `neighbour(cell, side)` leads back to `cell`. */
  opposite(_cell: number, side: number): number {
    return this.opposites[side];
  }

  rowStart(y: number): number {
    return Math.ceil(y * this.pitch);
  }

  /** The number of a row's last place. */
  rowEnd(y: number): number {
    return this.rowStart(y) + this.rowLength(y) - 1;
  }

  /** The places in a row, those that a mask removed included. */
  rowLength(_y: number): number {
    return this.cols;
  }

  rowOf(cell: number): number {
    return (cell / this.pitch) | 0;
  }

  placeOf(cell: number): Cell {
    const y = this.rowOf(cell);
    return [cell - this.rowStart(y), y];
  }

  /** The cell at a place, or NO_CELL. */
  cellAt(x: number, y: number): number {
    if (x < 0 || y < 0 || x >= this.cols || y >= this.rows) return NO_CELL;
    const cell = this.rowStart(y) + x;
    return this.present[cell] ? cell : NO_CELL;
  }

  /** Which of `sides` leads from `cell` to `to`, or -1. */
  sideTo(cell: number, to: number, sides: number): number {
    for (let rest = sides; rest; rest &= rest - 1) {
      if (this.neighbour(cell, firstSide(rest)) === to) return firstSide(rest);
    }
    return -1;
  }

  /** This grid with nothing masked. Its cells have the same numbers. */
  whole(): Grid {
    return this.masked ? this.shape.grid({ rows: this.rows, cols: this.cols }) : this;
  }

  private removeCells(mask: Uint8Array): number {
    const { exits, cols } = this;
    let removed = 0;
    for (let y = 0; y < this.rows; y++) {
      for (let x = 0, cell = this.rowStart(y); x < this.rowLength(y); x++, cell++) {
        if (mask[y * cols + x]) continue;
        for (let rest = exits[cell]; rest; rest &= rest - 1) {
          const side = firstSide(rest);
          exits[this.neighbour(cell, side)] &= ~(1 << this.opposite(cell, side));
        }
        exits[cell] = 0;
        this.present[cell] = 0;
        removed++;
      }
    }
    return removed;
  }
}
