import type { Size } from "../../options/size.ts";
import { tabulateCosts } from "../model/costs.ts";
import type { Grid } from "../model/grid.ts";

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
