import { hasSide } from "../../model/sides.ts";
import type { Builder } from "./builder.ts";
import { Joiner } from "./builder.ts";

/**
 * A row at a time: join neighbours on a coin, unless they have a path between them already; then open
 * lower walls on a coin, and at least one for each set of joined cells. The last row joins all sets.
 */
export function eller(builder: Builder): void {
  const { grid, random } = builder;
  const { exits } = grid;
  const { along, downward } = grid.topology;
  const joiner = new Joiner(builder);
  const goDown = (cell: number): void => joiner.join(cell, builder.randomSide(exits[cell] & downward));

  for (let y = 0; y < grid.rows; y++) {
    const rowEnd = grid.rowEnd(y);
    // A set's root is its last cell, so a root in this row means that the set has no way down yet.
    const isCutOff = (cell: number): boolean => joiner.regions.rootOf(cell) <= rowEnd;
    const withRight: number[] = [];
    const withLower: number[] = [];
    for (let cell = grid.rowStart(y); cell <= rowEnd; cell++) {
      if (hasSide(exits[cell], along)) withRight.push(cell);
      if (exits[cell] & downward) withLower.push(cell);
    }
    for (const cell of withRight) if (random.coin()) joiner.join(cell, along);
    for (const cell of withLower) if (random.coin()) goDown(cell);
    random.shuffle(withLower);
    for (const cell of withLower) if (isCutOff(cell)) goDown(cell);
    // A set with no lower wall, as in the last row, joins the one beside it.
    for (const cell of withRight) if (isCutOff(cell) || isCutOff(grid.neighbour(cell, along))) joiner.join(cell, along);
  }
}
