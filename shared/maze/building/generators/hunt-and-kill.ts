import { firstSide } from "../../model/sides.ts";
import type { Builder } from "./builder.ts";
import { CellSet } from "./cell-set.ts";
import type { Steering } from "./steering.ts";

/**
 * Walk from a random cell through unvisited cells. When stuck, take the first unvisited cell in
 * reading order that has a visited neighbour, join the two, and walk on from it.
 */
export function huntAndKill(builder: Builder, { steering }: { steering?: Steering }): void {
  const { grid } = builder;
  // The unvisited cells that have a visited neighbour.
  const prey = new CellSet(grid.size);
  walk(builder, builder.randomCell(), prey, steering);
  for (let cell = prey.first(); cell >= 0; cell = prey.first()) {
    builder.carve(cell, builder.randomSide(grid.exits[cell] & ~builder.unvisitedSides(cell)));
    walk(builder, cell, prey, steering);
  }
}

/** Walks until it is stuck. The unvisited cells that it passes become prey. */
function walk(builder: Builder, start: number, prey: CellSet, steering: Steering | undefined): void {
  const { grid } = builder;
  for (let cell = start, side = -1; ; cell = builder.carve(cell, side)) {
    prey.delete(cell);
    const unvisited = builder.unvisitedSides(cell);
    if (!unvisited) return;
    side = steering ? steering.choose(unvisited, side) : builder.randomSide(unvisited);
    for (let rest = unvisited ^ (1 << side); rest; rest &= rest - 1) prey.add(grid.neighbour(cell, firstSide(rest)));
  }
}
