import { countSides } from "../model/sides.ts";
import type { Builder } from "./generators/builder.ts";

/** Opens a `share` of the dead ends, chosen at random, into loops. A dead end with no other neighbour stays one. */
export function braid(builder: Builder, share: number): void {
  if (share === 0) return;
  const { grid, open, random } = builder;
  const deadEnds: number[] = [];
  for (let cell = 0; cell < grid.size; cell++) if (countSides(open[cell]) === 1) deadEnds.push(cell);
  random.shuffle(deadEnds);

  let toOpen = Math.round(share * deadEnds.length);
  for (const cell of deadEnds) {
    if (toOpen <= 0) return;
    const walls = grid.exits[cell] & ~open[cell];
    if (!walls || countSides(open[cell]) > 1) continue;
    const behind = builder.carve(cell, builder.randomSide(walls));
    // The cell behind the wall may have been a dead end too.
    toOpen -= countSides(open[behind]) === 2 ? 2 : 1;
  }
}
