import { hasSide } from "../sides.ts";
import type { Builder } from "./builder.ts";
import { stepsInADraw } from "./random-walk.ts";

/** A random walk, which opens a wall whenever it enters a cell for the first time. */
export function aldousBroder(builder: Builder): void {
  const { grid, open, random, budget } = builder;
  const { exits } = grid;
  const { steps, width, mask } = stepsInADraw(grid);
  let cell = builder.randomCell();
  let unvisited = grid.cellCount - 1;
  while (unvisited > 0) {
    budget.spend(steps);
    for (let bits = random.next(), step = 0; step < steps && unvisited > 0; step++, bits >>= width) {
      const side = bits & mask;
      if (!hasSide(exits[cell], side)) continue;
      const next = grid.neighbour(cell, side);
      if (open[next]) {
        builder.visit(next);
      } else {
        builder.carve(cell, side);
        unvisited--;
      }
      cell = next;
    }
  }
}
