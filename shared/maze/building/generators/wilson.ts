import { hasSide } from "../../model/sides.ts";
import { BuildEvent, type Builder } from "./builder.ts";
import { stepsPerRandomNumber } from "./random-walk.ts";

const IN_TREE = 0xff;

/** One random cell starts the tree; loop-erased random walks from the cells outside it join it. */
export function wilson(builder: Builder): void {
  const { grid } = builder;
  // The side by which a walk last left each cell. Overwriting it is what erases a loop.
  const leftBy = new Uint8Array(grid.size);
  leftBy[builder.randomCell()] = IN_TREE;
  for (let start = 0; start < grid.size; start++) {
    if (leftBy[start] === IN_TREE || !grid.present[start]) continue;
    walkToTree(builder, start, leftBy);
    for (let cell = start; leftBy[cell] !== IN_TREE; ) {
      const side = leftBy[cell];
      leftBy[cell] = IN_TREE;
      cell = builder.carve(cell, side);
    }
  }
}

function walkToTree(builder: Builder, start: number, leftBy: Uint8Array): void {
  const { grid, random, walkLimit, recording } = builder;
  const { exits, numbering } = grid;
  const { steps, width, mask } = stepsPerRandomNumber(grid);
  for (let cell = start; ; ) {
    walkLimit.spend(steps);
    for (let bits = random.next(), step = 0; step < steps; step++, bits >>= width) {
      const side = bits & mask;
      if (!hasSide(exits[cell], side)) continue;
      recording?.add(BuildEvent.walked, cell, side);
      leftBy[cell] = side;
      cell = numbering.neighbour(cell, side);
      if (leftBy[cell] === IN_TREE) return;
    }
  }
}
