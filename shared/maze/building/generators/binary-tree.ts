import type { Grid } from "../../model/grid.ts";
import { firstSide } from "../../model/sides.ts";
import { DOWN, LEFT, RIGHT, UP } from "../../model/topology/square.ts";
import type { Builder } from "./builder.ts";
import { countStretches } from "./rows.ts";

/** Each cell opens its upper or its right wall on a fair coin, or the only one of the two that it has. */
export function binaryTree(builder: Builder): void {
  const { grid } = builder;
  const isPlain = grid.topology.isRectangular && !grid.masked && !builder.recording;
  for (let y = 0; y < grid.rows; y++) {
    const carve = isPlain && y > 0 ? carvePlainRow : carveRow;
    carve(builder, grid.rowStart(y), grid.rowEnd(y));
  }
}

/** The same as `carveRow`, for a full row of squares below another. */
function carvePlainRow({ grid: { cols }, open, random }: Builder, first: number, last: number): void {
  for (let cell = first, left = 0; cell <= last; cell++) {
    const right = cell < last ? random.bits(1) : 0;
    const up = 1 - right;
    open[cell] = (up << UP) | (right << RIGHT) | (left << LEFT);
    open[cell - cols] |= up << DOWN;
    left = right;
  }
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
