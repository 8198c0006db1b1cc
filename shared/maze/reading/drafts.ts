import { ambiguousFile, badFile } from "../../errors.ts";
import type { Size } from "../../options/size.ts";
import { type Ceiling, checkSize } from "../model/ceiling.ts";
import type { Cell } from "../model/cell.ts";
import { tabulateCosts } from "../model/costs.ts";
import type { MazeData } from "../model/data.ts";
import { Grid } from "../model/grid.ts";
import { hasSide } from "../model/sides.ts";
import { DOWN, LEFT, RIGHT, square, UP } from "../model/topology/square.ts";
import { EndFinder, gapsIn, locateMarks, type MarkedEnds } from "./end-finder.ts";
import type { MazeText } from "./text/maze-text.ts";
import type { Label } from "./text/surroundings.ts";

/** The costs that a drawing gives its cells. Most give none, and then this takes no room. */
export class CellCosts {
  private readonly size: Size;
  private costs: Float64Array | undefined;

  constructor(size: Size) {
    this.size = size;
  }

  /** Nothing for a cell that was given none. */
  get(x: number, y: number): number | undefined {
    return this.costs?.[y * this.size.cols + x] || undefined;
  }

  set(x: number, y: number, cost: number): void {
    this.costs ??= new Float64Array(this.size.rows * this.size.cols);
    this.costs[y * this.size.cols + x] = cost;
  }

  /** The `costs` of a `MazeData`. */
  tabulate(grid: Grid): Float64Array | undefined {
    const { costs } = this;
    return costs && tabulateCosts(grid, (cell) => costs[cell] || 1);
  }
}

/** A maze whose walls take up whole places. Those are missing cells, and floor is open to all floor beside it. */
export class BlockDraft {
  readonly marks = new EndFinder();
  readonly size: Size;
  readonly costs: CellCosts;
  private readonly floor: Uint8Array;

  /** It begins as all floor. */
  constructor(size: Size, ceiling: Ceiling) {
    checkSize(size, ceiling);
    this.size = size;
    this.costs = new CellCosts(size);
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

  /** The ends that its marks or its gaps show. */
  ends(labels: readonly Label[] = []): MarkedEnds {
    return this.marks.ends(gapsIn(this.border()), this.size, labels);
  }

  toMaze(ends: MarkedEnds = this.ends()): MazeData {
    const grid = new Grid(square, this.size, this.floor);
    if (grid.cellCount === 0)
      throw badFile("The maze is all wall. If other characters are its walls, name them with walls.");
    return { grid, open: grid.exits, costs: this.costs.tabulate(grid), ...locateMarks(grid, ends) };
  }

  /** The places once round the edge: each that is floor, and nothing for each wall. */
  border(): (Cell | undefined)[] {
    const [right, bottom] = [this.size.cols - 1, this.size.rows - 1];
    const along = (count: number, place: (i: number) => Cell): (Cell | undefined)[] =>
      Array.from({ length: count }, (_, i) => (this.isFloor(...place(i)) ? place(i) : undefined));
    // The two ends of a single row or column are not beside each other.
    if (right === 0 || bottom === 0) return [undefined, ...along(right + bottom + 1, (i) => (right ? [i, 0] : [0, i]))];
    return [
      ...along(right, (i) => [i, 0]),
      ...along(bottom, (i) => [right, i]),
      ...along(right, (i) => [right - i, bottom]),
      ...along(bottom, (i) => [0, bottom - i]),
    ];
  }
}

/** Empty rows mean nothing, unless one parts two outer walls. `filled` lists the rows of the source that the draft has. */
export function refuseSecondMaze(source: MazeText, filled: readonly number[], draft: BlockDraft): void {
  const isOuterWall = (y: number): boolean => draft.countFloor(y) <= 1;
  for (let y = 3; y <= filled.length - 3; y++) {
    if (filled[y] === filled[y - 1] + 1 || !isOuterWall(y - 1) || !isOuterWall(y)) continue;
    const fault = "this empty row may part two mazes, or lie inside one. Give one maze at a time, or remove the row.";
    throw ambiguousFile(fault, undefined, source.where(filled[y] - 1, 0));
  }
}

/** A maze whose walls are lines between its cells. */
export class ThinWallDraft {
  readonly marks = new EndFinder();
  readonly size: Size;
  readonly costs: CellCosts;
  /** Each room's open sides, those in the border too. */
  readonly open: Uint8Array;
  private readonly present: Uint8Array;

  /** It begins with every wall standing. */
  constructor(size: Size) {
    this.size = size;
    this.costs = new CellCosts(size);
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

  /** The ends that its marks or its gaps show. */
  ends(labels: readonly Label[] = []): MarkedEnds {
    return this.marks.ends([...gapsIn(this.border()), ...this.openingsInOutline()], this.size, labels);
  }

  toMaze(ends: MarkedEnds = this.ends()): MazeData {
    const grid = new Grid(square, this.size, this.present);
    if (grid.cellCount === 0) throw badFile("Every room of the maze is filled in.");
    const open = this.open.map((sides, cell) => sides & grid.exits[cell]);
    return { grid, open, costs: this.costs.tabulate(grid), ...locateMarks(grid, ends) };
  }

  /** The sides once round the edge: the room inside each that is open, and nothing for each wall. */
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

  /** The rooms that are open toward a removed one, as at the gaps in a mask's outline. */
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
