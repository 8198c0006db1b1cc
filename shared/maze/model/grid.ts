import { badValue } from "../../errors.ts";
import type { Size } from "../../options/size.ts";
import type { Cell, GivenCell } from "./cell.ts";
import { firstSide } from "./sides.ts";
import type { Numbering, Topology } from "./topology/topology.ts";

export const NO_CELL = -1;

/**
 * A topology at one size: which cells there are, and which are neighbours. A place is a position x,y, and it has a cell unless a
 * mask or `sparse` removed that. Places and their cells are numbered in reading order.
 */
export class Grid {
  readonly topology: Topology;
  readonly rows: number;
  readonly cols: number;
  /** Every cell's number is below this. */
  readonly size: number;
  readonly cellCount: number;
  /** Whether some place has no cell. */
  readonly masked: boolean;
  /** 1 for each number that is a cell. */
  readonly present: Uint8Array;
  /** For each cell, the sides that have another cell behind them. */
  readonly exits: Uint8Array;
  /** Public so that a hot loop can keep it in a variable, and call it directly. */
  readonly numbering: Numbering;

  /** `mask` has a byte for each place, row by row: 1 where there is a cell. */
  constructor(topology: Topology, { rows, cols }: Size, mask?: Uint8Array) {
    this.topology = topology;
    this.rows = rows;
    this.cols = cols;
    this.numbering = topology.numbering({ rows, cols });
    this.size = this.rowStart(rows - 1) + cols;
    this.present = new Uint8Array(this.size);
    this.exits = new Uint8Array(this.size);
    let places = 0;
    for (let y = 0; y < rows; y++) {
      const start = this.rowStart(y);
      const end = this.rowEnd(y) + 1;
      this.present.fill(1, start, end);
      topology.layRow(this.exits.subarray(start, end), y, rows);
      places += end - start;
    }
    this.cellCount = places - (mask ? this.removeCells(mask) : 0);
    this.masked = this.cellCount < places;
  }

  /** Only for a side in `exits[cell]`. */
  neighbour(cell: number, side: number): number {
    return this.numbering.neighbour(cell, side);
  }

  /** The side by which `neighbour(cell, side)` leads back to `cell`. */
  opposite(cell: number, side: number): number {
    return this.numbering.opposite(cell, side);
  }

  rowStart(y: number): number {
    return Math.ceil(y * this.numbering.pitch);
  }

  /** The number of a row's last place. */
  rowEnd(y: number): number {
    return this.rowStart(y) + this.rowLength(y) - 1;
  }

  /** The places in a row, those that a mask removed included. */
  rowLength(y: number): number {
    return this.numbering.rowLength(y);
  }

  rowOf(cell: number): number {
    return (cell / this.numbering.pitch) | 0;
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

  /** The cell at a place that the user gave as `option`. Throws if there is none. */
  locate([x, y]: GivenCell, option: string): number {
    const cell = this.cellAt(x, y);
    if (cell !== NO_CELL) return cell;
    this.locatePlace([x, y], option);
    const fault = `is a wall, rock or outside the mask: it must be a cell of the maze, such as ${this.placeOf(this.present.indexOf(1))}.`;
    throw badValue(option, [x, y], `${x},${y} ${fault}`);
  }

  /** The number of a place that the user gave as `option`. It must be inside the grid, but need not have a cell. */
  locatePlace([x, y]: GivenCell, option: string): number {
    const lastX = this.rowLength(Math.min(y, this.rows - 1)) - 1;
    if (x <= lastX && y < this.rows) return this.rowStart(y) + x;
    const fault = `is outside the maze: x runs from 0 to ${lastX} and y from 0 to ${this.rows - 1}.`;
    throw badValue(option, [x, y], `${x},${y} ${fault}`);
  }

  /** The cells that pass a test, in reading order. */
  cellsWhere(test: (cell: number) => unknown): Int32Array {
    const cells = new Int32Array(this.cellCount);
    let count = 0;
    for (let cell = 0; cell < this.size; cell++) if (this.present[cell] && test(cell)) cells[count++] = cell;
    return cells.subarray(0, count);
  }

  /** A value for each place, as `rows[y][x]`, with null where there is no cell. */
  tabulate<Value>(valueAt: (cell: number) => Value): (Value | null)[][] {
    const { rows, cols, present } = this;
    return Array.from({ length: rows }, (_, y) => {
      const row = new Array<Value | null>(cols);
      for (let x = 0, cell = this.rowStart(y); x < cols; x++, cell++) row[x] = present[cell] ? valueAt(cell) : null;
      return row;
    });
  }

  /** Which of `sides` leads from `cell` to `to`, or -1. */
  sideTo(cell: number, to: number, sides: number): number {
    for (let rest = sides; rest; rest &= rest - 1) {
      if (this.neighbour(cell, firstSide(rest)) === to) return firstSide(rest);
    }
    return -1;
  }

  /** Whether the move between two cells goes over an edge that wraps. Only such a move spans more than half of the grid. */
  wrapsBetween(cell: number, to: number): boolean {
    const { wrap } = this.topology;
    if (!wrap) return false;
    const [[x, y], [toX, toY]] = [this.placeOf(cell), this.placeOf(to)];
    return (wrap !== "y" && 2 * Math.abs(x - toX) > this.cols) || (wrap !== "x" && 2 * Math.abs(y - toY) > this.rows);
  }

  /** Opens or shuts a side in `open`, for the cells on both sides of it. */
  setPassage(open: Uint8Array, cell: number, side: number, isOpen: boolean): void {
    const set = (at: number, bit: number): void => {
      open[at] = isOpen ? open[at] | bit : open[at] & ~bit;
    };
    set(cell, 1 << side);
    set(this.neighbour(cell, side), 1 << this.opposite(cell, side));
  }

  /** A grid of this size with other cells. They have the same numbers. */
  withCells(present: Uint8Array): Grid {
    const { rows, cols } = this;
    const mask = new Uint8Array(rows * cols);
    for (let y = 0; y < rows; y++) mask.set(present.subarray(this.rowStart(y), this.rowEnd(y) + 1), y * cols);
    return new Grid(this.topology, this, mask);
  }

  /** This grid with nothing masked. Its cells have the same numbers. */
  whole(): Grid {
    return this.masked ? new Grid(this.topology, this) : this;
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
