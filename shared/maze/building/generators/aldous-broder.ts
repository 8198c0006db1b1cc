import { hasSide } from "../../model/sides.ts";
import { BuildEvent, type Builder } from "./builder.ts";
import { stepsPerRandomNumber } from "./random-walk.ts";

interface Walk {
  cell: number;
  unvisited: number;
}

/** A random walk, which opens a wall whenever it enters a cell for the first time. */
export function aldousBroder(builder: Builder): void {
  const walk = { cell: builder.randomCell(), unvisited: builder.grid.cellCount - 1 };
  while (walk.unvisited > 0) walkToUnvisited(builder, walk);
}

/** Walks until it has opened a wall and used up the current random number. V8 optimises many short calls better than one long loop. */
function walkToUnvisited(builder: Builder, walk: Walk): void {
  const { grid, open, random, walkLimit, recording } = builder;
  const { exits, numbering } = grid;
  const { steps, width, mask } = stepsPerRandomNumber(grid);
  let { cell } = walk;
  for (const before = walk.unvisited; walk.unvisited === before; ) {
    walkLimit.spend(steps);
    for (let bits = random.next(), step = 0; step < steps; step++, bits >>= width) {
      const side = bits & mask;
      if (!hasSide(exits[cell], side)) continue;
      const next = numbering.neighbour(cell, side);
      if (open[next] === 0) {
        builder.carve(cell, side);
        if (--walk.unvisited === 0) return;
      } else if (recording !== undefined) {
        recording.add(BuildEvent.visited, next);
      }
      cell = next;
    }
  }
  walk.cell = cell;
}
