import { BuildEvent, type Builder } from "./builder.ts";
import { stepsInADraw } from "./random-walk.ts";

/** A random walk, which opens a wall whenever it enters a cell for the first time. */
export function aldousBroder(builder: Builder): void {
  const { grid, open, random, budget, recording } = builder;
  const { exits, numbering } = grid;
  const { steps, width, mask } = stepsInADraw(grid);
  let cell = builder.randomCell();
  for (let unvisited = grid.cellCount - 1; unvisited > 0; ) {
    budget.spend(steps);
    for (let bits = random.next(), step = 0; step < steps; step++, bits >>= width) {
      const side = bits & mask;
      if (((exits[cell] >> side) & 1) === 0) continue;
      const next = numbering.neighbour(cell, side);
      if (open[next] === 0) {
        builder.carve(cell, side);
        if (--unvisited === 0) return;
      } else if (recording !== undefined) {
        recording.add(BuildEvent.visited, next);
      }
      cell = next;
    }
  }
}
