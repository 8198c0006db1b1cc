import { badFile } from "../../errors.ts";
import type { Size } from "../../options/size.ts";
import type { Cell } from "../model/cell.ts";
import type { MazeData } from "../model/data.ts";
import { Grid } from "../model/grid.ts";
import { hasSide } from "../model/sides.ts";
import { DOWN, LEFT, RIGHT, square, UP } from "../model/topology/square.ts";
import { CellCosts } from "./cell-costs.ts";
import { gapsIn, locateMarks, type MarkedEnds, Marks } from "./marks.ts";
import type { Label } from "./surroundings.ts";

/** A maze whose walls are lines between its cells. */
export class Rooms {
  readonly marks = new Marks();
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
