import { firstSide } from "../../model/sides.ts";
import type { Builder } from "./builder.ts";

/** Grow a tree from a random cell: take a random cell beside it, and join that to a random neighbour in it. */
export function prim(builder: Builder): void {
  const { grid, random } = builder;
  const frontier = new Int32Array(grid.cellCount);
  // For each cell outside the tree, its sides that lead into it.
  const inward = new Uint8Array(grid.size);
  for (let cell = builder.randomCell(), count = 0; ; ) {
    for (let rest = grid.exits[cell] & ~inward[cell]; rest; rest &= rest - 1) {
      const side = firstSide(rest);
      const neighbour = grid.neighbour(cell, side);
      if (!inward[neighbour]) frontier[count++] = neighbour;
      inward[neighbour] |= 1 << grid.opposite(cell, side);
    }
    if (count === 0) return;
    const chosen = random.below(count);
    cell = frontier[chosen];
    frontier[chosen] = frontier[--count];
    builder.carve(cell, builder.randomSide(inward[cell]));
  }
}
