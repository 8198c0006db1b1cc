import type { Grid } from "./grid.ts";
import { firstSide } from "./sides.ts";

/** Cells in disjoint sets. Each begins alone, and a set is named for its last cell in reading order. */
export class Regions {
  /** From each cell to a later one in its set. 0 is for the last. */
  private readonly steps: Int32Array;

  constructor({ size }: Grid) {
    this.steps = new Int32Array(size);
  }

  /** The cells as the `passable` sides of each join them. */
  static joinedBy(grid: Grid, passable: Uint8Array): Regions {
    const regions = new Regions(grid);
    for (let cell = 0; cell < grid.size; cell++) {
      for (let rest = passable[cell]; rest; rest &= rest - 1) {
        const neighbour = grid.neighbour(cell, firstSide(rest));
        if (neighbour < cell) regions.join(neighbour, cell);
      }
    }
    return regions;
  }

  lastOf(cell: number): number {
    const { steps } = this;
    let at = cell;
    while (steps[at] !== 0) {
      // Each cell of the chain learns to skip the next, which keeps the chains short.
      steps[at] += steps[at + steps[at]];
      at += steps[at];
    }
    return at;
  }

  /** False if the two were in one set already. */
  join(one: number, other: number): boolean {
    const a = this.lastOf(one);
    const b = this.lastOf(other);
    if (a < b) this.steps[a] = b - a;
    else this.steps[b] = a - b;
    return a !== b;
  }
}
