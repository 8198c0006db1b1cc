import { ambiguousFile, badFile } from "../../errors.ts";
import type { Size } from "../../options/size.ts";
import { type Ceiling, checkSize } from "../model/ceiling.ts";
import type { Cell } from "../model/cell.ts";
import { tabulateCosts } from "../model/costs.ts";
import type { MazeData } from "../model/data.ts";
import { Grid } from "../model/grid.ts";
import { hasSide } from "../model/sides.ts";
import { DOWN, LEFT, RIGHT, square, UP } from "../model/topology/square.ts";
import { EndFinder, type EndPositions, gapsIn, locateEnds } from "./end-finder.ts";
import type { MazeText } from "./text/maze-text.ts";
import type { Label } from "./text/surroundings.ts";

/** A maze that is still being read. A layout adds walls, marks and costs to it, and then calls `toMaze`. */
abstract class Draft {
  readonly marks = new EndFinder();
  readonly size: Size;
  /** Allocated on first use, since most files have no terrain. 0 means that no cost was set. */
  private costs: Float64Array | undefined;

  constructor(size: Size) {
    this.size = size;
  }

  costAt(x: number, y: number): number | undefined {
    return this.costs?.[y * this.size.cols + x] || undefined;
  }

  setCost(x: number, y: number, cost: number): void {
    this.costs ??= new Float64Array(this.size.rows * this.size.cols);
    this.costs[y * this.size.cols + x] = cost;
  }

  protected finish(grid: Grid, open: Uint8Array, ends: EndPositions): MazeData {
    const { costs } = this;
    return { grid, open, costs: costs && tabulateCosts(grid, (cell) => costs[cell] || 1), ...locateEnds(grid, ends) };
  }
}

/** A draft whose walls are whole blocks, as in `#..#`. A wall becomes a missing cell, and adjacent floor is linked. */
export class BlockDraft extends Draft {
  private readonly floor: Uint8Array;

  /** Starts as all floor. */
  constructor(size: Size, ceiling: Ceiling) {
    checkSize(size, ceiling);
    super(size);
    this.floor = new Uint8Array(size.rows * size.cols).fill(1);
  }

  addWall(x: number, y: number): void {
    this.floor[y * this.size.cols + x] = 0;
  }

  isFloor(x: number, y: number): boolean {
    return x < this.size.cols && this.floor[y * this.size.cols + x] === 1;
  }

  countFloor(y: number): number {
    const { cols } = this.size;
    return this.floor.subarray(y * cols, (y + 1) * cols).reduce((sum, floor) => sum + floor, 0);
  }

  /** The start and goals, from the marks or else from the gaps in the border. */
  ends(labels: readonly Label[] = []): EndPositions {
    return this.marks.ends(gapsIn(this.border()), this.size, labels);
  }

  toMaze(ends: EndPositions = this.ends()): MazeData {
    const grid = new Grid(square, this.size, this.floor);
    if (grid.cellCount === 0)
      throw badFile("The maze is all wall. If other characters are its walls, name them with walls.");
    return this.finish(grid, grid.exits, ends);
  }

  /** The border, clockwise: the position of each floor cell, and undefined for each wall. */
  border(): (Cell | undefined)[] {
    const [right, bottom] = [this.size.cols - 1, this.size.rows - 1];
    const along = (count: number, place: (i: number) => Cell): (Cell | undefined)[] =>
      Array.from({ length: count }, (_, i) => (this.isFloor(...place(i)) ? place(i) : undefined));
    // In a single row or column, a wall is put first so that the two ends do not count as one gap.
    if (right === 0 || bottom === 0) return [undefined, ...along(right + bottom + 1, (i) => (right ? [i, 0] : [0, i]))];
    return [
      ...along(right, (i) => [i, 0]),
      ...along(bottom, (i) => [right, i]),
      ...along(right, (i) => [right - i, bottom]),
      ...along(bottom, (i) => [0, bottom - i]),
    ];
  }
}

/**
 * Throws if a blank line lies between two outer walls, as between two mazes. `filled` lists the rows of `source` that
 * were read.
 */
export function refuseSecondMaze(source: MazeText, filled: readonly number[], draft: BlockDraft): void {
  const isOuterWall = (y: number): boolean => draft.countFloor(y) <= 1;
  for (let y = 3; y <= filled.length - 3; y++) {
    if (filled[y] === filled[y - 1] + 1 || !isOuterWall(y - 1) || !isOuterWall(y)) continue;
    const fault = "this empty row may part two mazes, or lie inside one. Give one maze at a time, or remove the row.";
    throw ambiguousFile(fault, undefined, source.where(filled[y] - 1, 0));
  }
}

/** A draft whose walls are lines between the cells, as in `+--+`. */
export class ThinWallDraft extends Draft {
  /** A bit for each open side of each cell, including gaps in the border. */
  readonly open: Uint8Array;
  private readonly present: Uint8Array;

  /** Starts with every wall standing. */
  constructor(size: Size) {
    super(size);
    this.open = new Uint8Array(size.rows * size.cols);
    this.present = new Uint8Array(size.rows * size.cols).fill(1);
  }

  /** `y` may be one past the last row, for the border below it. */
  openAbove(x: number, y: number): void {
    const { rows, cols } = this.size;
    if (y < rows) this.open[y * cols + x] |= 1 << UP;
    if (y > 0) this.open[(y - 1) * cols + x] |= 1 << DOWN;
  }

  /** `x` may be one past the last column. */
  openLeftOf(x: number, y: number): void {
    const { cols } = this.size;
    if (x < cols) this.open[y * cols + x] |= 1 << LEFT;
    if (x > 0) this.open[y * cols + x - 1] |= 1 << RIGHT;
  }

  remove(x: number, y: number): void {
    this.present[y * this.size.cols + x] = 0;
  }

  /** The start and goals, from the marks or else from the gaps in the border. */
  ends(labels: readonly Label[] = []): EndPositions {
    const gaps = [...gapsIn(this.border()), ...this.openingsInOutline()];
    const areSideBySide = gaps.length === 1 && gaps[0].length === 2 && this.hasWallBetween(gaps[0]);
    return this.marks.ends(areSideBySide ? gaps[0].map((cell) => [cell]) : gaps, this.size, labels);
  }

  /** The second cell is to the right of the first, or below it. */
  private hasWallBetween([[x, y], [nextX]]: Cell[]): boolean {
    return !hasSide(this.open[y * this.size.cols + x], nextX > x ? RIGHT : DOWN);
  }

  toMaze(ends: EndPositions = this.ends()): MazeData {
    const grid = new Grid(square, this.size, this.present);
    if (grid.cellCount === 0) throw badFile("Every room of the maze is filled in.");
    const open = this.open.map((sides, cell) => sides & grid.exits[cell]);
    return this.finish(grid, open, ends);
  }

  /** The border, clockwise: the cell inside each open side, and undefined for each wall. */
  border(): (Cell | undefined)[] {
    const { rows, cols } = this.size;
    const along = (count: number, side: number, place: (i: number) => Cell): (Cell | undefined)[] =>
      Array.from({ length: count }, (_, i) => {
        const [x, y] = place(i);
        return this.present[y * cols + x] && hasSide(this.open[y * cols + x], side) ? [x, y] : undefined;
      });
    return [
      ...along(cols, UP, (i) => [i, 0]),
      ...along(rows, RIGHT, (i) => [cols - 1, i]),
      ...along(cols, DOWN, (i) => [cols - 1 - i, rows - 1]),
      ...along(rows, LEFT, (i) => [0, rows - 1 - i]),
    ];
  }

  /** The cells that are open toward a removed cell. These are the gaps of a masked maze. */
  private openingsInOutline(): Cell[][] {
    if (!this.present.includes(0)) return [];
    const grid = new Grid(square, this.size, this.present);
    const inward = grid.whole().exits;
    const cells = [...this.open.keys()].filter(
      (cell) => grid.present[cell] && this.open[cell] & inward[cell] & ~grid.exits[cell],
    );
    return cells.map((cell) => [grid.placeOf(cell)]);
  }
}
