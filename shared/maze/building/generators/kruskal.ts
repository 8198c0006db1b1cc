import { countSides, firstSide } from "../../model/sides.ts";
import type { Builder } from "./builder.ts";
import { Joiner, packWall } from "./builder.ts";

/** Take the walls in random order, and open each that parts two cells with no path between them yet. */
export function kruskal(builder: Builder): void {
  const { grid } = builder;
  const walls = new Int32Array(grid.exits.reduce((sum, sides) => sum + countSides(sides), 0) / 2);
  for (let cell = 0, count = 0; cell < grid.size; cell++) {
    for (let rest = grid.exits[cell]; rest; rest &= rest - 1) {
      const side = firstSide(rest);
      if (grid.neighbour(cell, side) > cell) walls[count++] = packWall(cell, side);
    }
  }
  builder.random.shuffle(walls);
  const joiner = new Joiner(builder);
  for (let i = 0; i < walls.length; i++) joiner.join(walls[i] >> 3, walls[i] & 7);
}
