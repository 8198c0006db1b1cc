import { ambiguousFile, badFile } from "../../errors.ts";
import type { Size } from "../../options/size.ts";
import { type Ceiling, checkSize } from "../model/ceiling.ts";
import type { Cell } from "../model/cell.ts";
import type { MazeData } from "../model/data.ts";
import { Grid } from "../model/grid.ts";
import { square } from "../model/topology/square.ts";
import { CellCosts } from "./cell-costs.ts";
import { gapsIn, locateMarks, type MarkedEnds, Marks } from "./marks.ts";
import type { Sheet } from "./sheet.ts";
import type { Label } from "./surroundings.ts";

/** A maze whose walls take up whole places. Those are missing cells, and floor is open to all floor beside it. */
export class FloorPlan {
  readonly marks = new Marks();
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

/** Empty rows mean nothing, unless one parts two outer walls. `filled` lists the rows of the sheet that the plan has. */
export function refuseSecondMaze(sheet: Sheet, filled: readonly number[], plan: FloorPlan): void {
  const isOuterWall = (y: number): boolean => plan.countFloor(y) <= 1;
  for (let y = 3; y <= filled.length - 3; y++) {
    if (filled[y] === filled[y - 1] + 1 || !isOuterWall(y - 1) || !isOuterWall(y)) continue;
    const fault = "this empty row may part two mazes, or lie inside one. Give one maze at a time, or remove the row.";
    throw ambiguousFile(fault, undefined, sheet.where(filled[y] - 1, 0));
  }
}
