import { firstSide } from "../sides.ts";
import type { Builder } from "./builder.ts";
import type { Steering } from "./steering.ts";

/**
 * Walk from a random cell through unvisited cells. When stuck, take the first unvisited cell in
 * reading order that has a visited neighbour, join the two, and walk on from it.
 */
export function huntAndKill(builder: Builder, { steering }: { steering?: Steering }): void {
  const { grid } = builder;
  // The unvisited cells that have a visited neighbour. None comes before `huntFrom`.
  const prey = new Uint8Array(grid.size);
  let huntFrom = grid.size;
  for (let cell = builder.randomCell(), side = -1; ; ) {
    prey[cell] = 0;
    const unvisited = builder.unvisitedSides(cell);
    for (let rest = unvisited; rest; rest &= rest - 1) {
      const neighbour = grid.neighbour(cell, firstSide(rest));
      prey[neighbour] = 1;
      if (neighbour < huntFrom) huntFrom = neighbour;
    }
    if (unvisited) {
      side = steering ? steering.choose(unvisited, side) : builder.randomSide(unvisited);
      cell = builder.carve(cell, side);
    } else {
      side = -1;
      cell = huntFrom = prey.indexOf(1, huntFrom);
      if (cell < 0) return;
      builder.carve(cell, builder.randomSide(grid.exits[cell] & ~builder.unvisitedSides(cell)));
    }
  }
}
