import { Grid } from "../../model/grid.ts";
import { hasSide } from "../../model/sides.ts";
import { DOWN, LEFT, RIGHT, UP } from "../../model/topology/square.ts";
import { backtracker } from "./backtracker.ts";
import { Builder } from "./builder.ts";

/** By a cell's place in its block of four, in reading order: the side by which it leaves the block, if that is open. */
const OUTWARD = [LEFT, UP, DOWN, RIGHT];

/** Make a maze of half the size, and follow its wall all the way round. Each of its cells is a 2×2 block here, so the walk visits every cell once. */
export function unicursal(builder: Builder): void {
  const { grid, random, work } = builder;
  const half = new Builder(new Grid(grid.topology, { rows: grid.rows / 2, cols: grid.cols / 2 }), random, work);
  backtracker(half);
  for (let cell = 0; cell !== 1; ) {
    const y = grid.rowOf(cell);
    const x = cell - y * grid.cols;
    const outward = OUTWARD[2 * (y & 1) + (x & 1)];
    const isOpen = hasSide(half.open[(y >> 1) * half.grid.cols + (x >> 1)], outward);
    cell = builder.carve(cell, isOpen ? outward : (outward + 3) & 3);
  }
}

export function hasEvenBlocks({ topology, masked, rows, cols }: Grid): boolean {
  return topology.isRectangular && !masked && rows % 2 === 0 && cols % 2 === 0;
}
