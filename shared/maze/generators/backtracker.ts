import type { Builder } from "./builder.ts";

/**
 * Walk from a random cell through unvisited cells. When stuck, go back along the path to the latest
 * cell that has an unvisited neighbour.
 */
export function backtracker(builder: Builder): void {
  const { grid } = builder;
  // Only the cells that had a choice are worth going back to.
  const forks = new Int32Array(grid.cellCount);
  let depth = 0;
  for (let cell = builder.randomCell(); ; ) {
    const unvisited = builder.unvisitedSides(cell);
    if (unvisited) {
      if (unvisited & (unvisited - 1)) forks[depth++] = cell;
      cell = builder.carve(cell, builder.randomSide(unvisited));
    } else {
      if (depth === 0) return;
      cell = forks[--depth];
      builder.visit(cell);
    }
  }
}
