import { hasSide } from "../sides.ts";
import type { Builder } from "./builder.ts";

/**
 * Along each row, heads opens the right wall and extends the run; tails opens the lower wall of a
 * random cell of the run and ends it. The bottom row is one corridor.
 */
export function sidewinder(builder: Builder): void {
  const { grid, random } = builder;
  const { along, downward } = grid.shape;
  for (let cell = 0, runStart = 0; cell < grid.size; cell++) {
    const exits = grid.exits[cell];
    if (hasSide(exits, along) && (!(exits & downward) || random.coin())) {
      builder.carve(cell, along);
    } else if (exits & downward) {
      const chosen = runStart + random.below(cell - runStart + 1);
      builder.carve(chosen, builder.randomSide(grid.exits[chosen] & downward));
      runStart = cell + 1;
    }
  }
}
