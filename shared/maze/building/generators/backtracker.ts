import type { Builder } from "./builder.ts";
import type { Steering } from "./steering.ts";
import type { Weaver } from "./weave.ts";

/**
 * Walk from a random cell through unvisited cells. When stuck, go back along the path to the latest
 * cell that has an unvisited neighbour.
 */
export function backtracker(
  builder: Builder,
  { steering, weaver }: { steering?: Steering; weaver?: Weaver } = {},
): void {
  const { grid } = builder;
  // Only the cells that had a choice are worth going back to.
  const forks = new Int32Array(grid.cellCount);
  let depth = 0;
  for (let cell = builder.randomCell(), side = -1; ; ) {
    const unvisited = builder.unvisitedSides(cell);
    const under = weaver === undefined ? -1 : weaver.tryCrossing(builder, cell, unvisited);
    if (under >= 0) {
      if (unvisited) forks[depth++] = cell;
      side = under;
      cell = builder.carve(cell, side);
    } else if (unvisited) {
      // True if the set has two or more sides.
      if (unvisited & (unvisited - 1)) forks[depth++] = cell;
      side = steering === undefined ? builder.randomSide(unvisited) : steering.choose(unvisited, side);
      cell = builder.carve(cell, side);
    } else {
      if (depth === 0) return;
      cell = forks[--depth];
      side = -1;
      builder.visit(cell);
    }
  }
}
