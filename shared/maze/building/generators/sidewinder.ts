import type { Builder } from "./builder.ts";
import { stretchEnd } from "./rows.ts";

/**
 * Along each row, heads opens the right wall and extends the run; tails opens the lower wall of a
 * random cell of the run and ends it. The bottom row is one corridor.
 */
export function sidewinder(builder: Builder): void {
  const { grid } = builder;
  for (let first = 0, last = 0; first < grid.size; first = last + 1) {
    last = stretchEnd(grid, first);
    carveStretch(builder, first, last);
  }
}

/** Where not every cell has a lower wall, a run ends only if both it and the rest of its stretch have one. */
function carveStretch(builder: Builder, first: number, last: number): void {
  const { random, grid } = builder;
  const { exits } = grid;
  const { along, downward } = grid.topology;
  let lastLowerWall = last;
  while (lastLowerWall >= first && !(exits[lastLowerWall] & downward)) lastLowerWall--;

  for (let cell = first, runStart = first, lowerWalls = 0; cell <= last; cell++) {
    lowerWalls |= exits[cell] & downward;
    if (cell < last && (!lowerWalls || cell >= lastLowerWall || random.coin())) {
      builder.carve(cell, along);
    } else if (lowerWalls) {
      let chosen = cell;
      if (cell > runStart) {
        do chosen = runStart + random.below(cell - runStart + 1);
        while (!(exits[chosen] & downward));
      }
      builder.carve(chosen, builder.randomSide(exits[chosen] & downward));
      runStart = cell + 1;
      lowerWalls = 0;
    }
  }
}
