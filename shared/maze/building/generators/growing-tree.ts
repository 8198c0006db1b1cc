import type { Random } from "../../../random.ts";
import type { Builder } from "./builder.ts";

/** Each chooses among `count` cells, of which 0 is the oldest. */
export const picks = {
  newest: (count) => count - 1,
  oldest: () => 0,
  random: (count, random) => random.below(count),
  mixed: (count, random) => (random.coin() ? count - 1 : random.below(count)),
} satisfies Record<string, (count: number, random: Random) => number>;

export type PickName = keyof typeof picks;

/** Keep a list of active cells. Pick one, and add a random unvisited neighbour of it, or drop it if it has none. */
export function growingTree(builder: Builder, { pick }: { pick: PickName }): void {
  const choose = picks[pick];
  const active = new Int32Array(builder.grid.cellCount);
  active[0] = builder.randomCell();
  for (let oldest = 0, end = 1; oldest < end; ) {
    const chosen = oldest + choose(end - oldest, builder.random);
    const cell = active[chosen];
    const unvisited = builder.unvisitedSides(cell);
    if (unvisited) active[end++] = builder.carve(cell, builder.randomSide(unvisited));
    else if (chosen === end - 1) end--;
    // Move the oldest cell into the gap, to avoid shifting the list. That changes the order, which matters only to `mixed`.
    else active[chosen] = active[oldest++];
  }
}
