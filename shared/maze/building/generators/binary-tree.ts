import type { Grid } from "../../model/grid.ts";
import { firstSide } from "../../model/sides.ts";
import type { Builder } from "./builder.ts";
import { countStretches } from "./rows.ts";

/** Each cell opens its upper or its right wall on a fair coin, or the only one of the two that it has. */
export function binaryTree(builder: Builder): void {
  const { grid } = builder;
  for (let y = 0; y < grid.rows; y++) carveRow(builder, grid.rowStart(y), grid.rowEnd(y));
}

function carveRow(builder: Builder, first: number, last: number): void {
  const { grid, random } = builder;
  const { exits } = grid;
  const { upward, along } = grid.topology;
  for (let cell = first; cell <= last; cell++) {
    const sides = exits[cell] & (cell < last ? upward | (1 << along) : upward);
    const allButFirst = sides & (sides - 1);
    // The usual case has two walls. `sides & (sides - 1)` drops the first, so subtracting the coin chooses without a branch.
    const hasTwo = allButFirst !== 0 && (allButFirst & (allButFirst - 1)) === 0;
    if (hasTwo) builder.carve(cell, firstSide(sides & (sides - random.bits(1))));
    else if (sides) builder.carve(cell, builder.randomSide(sides));
  }
}

/** Whether binary-tree can connect this grid. Every path runs up and right, so there must be only one cell at which they end. */
export function hasOneTopRight(grid: Grid): boolean {
  return countStretches(grid, (_first, last) => !(grid.exits[last] & grid.topology.upward)) === 1;
}
