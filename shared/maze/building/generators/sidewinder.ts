import { BuildEvent, type Builder } from "./builder.ts";
import { stretchEnd } from "./rows.ts";

/**
 * Along each row, heads opens the right wall and extends the run; tails opens the lower wall of a
 * random cell of the run and ends it. The bottom row is one corridor.
 */
export function sidewinder(builder: Builder): void {
  const { grid, open } = builder;
  const { along } = grid.topology;
  // Opening every row and then shutting the ends of each run saves a branch on every coin.
  open.fill((1 << along) | (1 << grid.opposite(0, along)));
  for (let first = 0, last = 0; first < grid.size; first = last + 1) {
    last = stretchEnd(grid, first);
    carveStretch(builder, first, last);
  }
}

/** Where not every cell has a lower wall, a run ends only if both it and the rest of its stretch have one. */
function carveStretch(builder: Builder, first: number, last: number): void {
  const { random, grid, open, recording } = builder;
  const { exits } = grid;
  const { along, downward } = grid.topology;
  const ahead = 1 << along;
  const behind = 1 << grid.opposite(first, along);
  let lastLowerWall = last;
  while (lastLowerWall >= first && !(exits[lastLowerWall] & downward)) lastLowerWall--;

  for (let start = first, end = first; start <= last; start = ++end) {
    while (end < lastLowerWall && !(exits[end] & downward)) end++;
    if (end < lastLowerWall) end += random.headsInARow(lastLowerWall - end);
    if (end >= lastLowerWall) end = last;
    open[start] &= ~behind;
    open[end] &= ~ahead;
    if (recording) for (let cell = start; cell < end; cell++) recording.add(BuildEvent.carved, cell, along);
    if (lastLowerWall < first) return;

    let chosen = start;
    if (end > start) {
      do chosen = start + random.below(end - start + 1);
      while (!(exits[chosen] & downward));
    }
    builder.carve(chosen, builder.randomSide(exits[chosen] & downward));
  }
}
