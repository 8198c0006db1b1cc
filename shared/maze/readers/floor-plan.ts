import { badFile } from "../../errors.ts";
import type { Size } from "../../options/size.ts";
import { type Ceiling, checkSize } from "../ceiling.ts";
import type { Cell } from "../cell.ts";
import type { MazeData } from "../data.ts";
import { Grid } from "../grid.ts";
import { square } from "../topology/square.ts";
import { locateMarks, type MarkedEnds, Marks } from "./marks.ts";

/** A maze whose walls take up whole places. Those are missing cells, and floor is open to all floor beside it. */
export class FloorPlan {
  readonly marks = new Marks();
  private readonly size: Size;
  private readonly floor: Uint8Array;

  /** It begins as all floor. */
  constructor(size: Size, ceiling: Ceiling) {
    checkSize(size, ceiling);
    this.size = size;
    this.floor = new Uint8Array(size.rows * size.cols).fill(1);
  }

  addWall(x: number, y: number): void {
    this.floor[y * this.size.cols + x] = 0;
  }

  isFloor(x: number, y: number): boolean {
    return x < this.size.cols && this.floor[y * this.size.cols + x] === 1;
  }

  toMaze(ends: MarkedEnds = this.marks.ends(this.border())): MazeData {
    const grid = new Grid(square, this.size, this.floor);
    if (grid.cellCount === 0)
      throw badFile("The maze is all wall. If other characters are its walls, name them with walls.");
    return { grid, open: grid.exits, ...locateMarks(grid, ends) };
  }

  private border(): (Cell | undefined)[] {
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
