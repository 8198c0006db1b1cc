import type { Grid } from "./grid.ts";
import { firstSide } from "./sides.ts";

/** Union-find over a grid's cells. Each begins in a set of its own, and a set's root is its last cell in reading order. */
export class Regions {
  /** For each cell, what to add to its number to get its parent's. A root has 0. */
  private readonly steps: Int32Array;

  constructor({ size }: Grid) {
    this.steps = new Int32Array(size);
  }

  /** The connected regions, going only through each cell's `passable` sides. */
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

  rootOf(cell: number): number {
    const { steps } = this;
    let at = cell;
    while (steps[at] !== 0) {
      // Path halving: point each cell at its grandparent, which keeps the trees flat.
      steps[at] += steps[at + steps[at]];
      at += steps[at];
    }
    return at;
  }

  /** False if the two were in one set already. */
  join(one: number, other: number): boolean {
    const a = this.rootOf(one);
    const b = this.rootOf(other);
    if (a < b) this.steps[a] = b - a;
    else this.steps[b] = a - b;
    return a !== b;
  }
}
