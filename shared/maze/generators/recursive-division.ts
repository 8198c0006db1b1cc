import type { Grid } from "../grid.ts";
import { firstSide } from "../sides.ts";
import { BuildEvent, type Builder } from "./builder.ts";
import { Joiner, wallOf } from "./joiner.ts";

/** Rows from `top` and columns from `left`, up to but without `bottom` and `right`. */
interface Chamber {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

/**
 * Part a chamber with a wall at a random place across its longer side, do the same to both parts, and
 * leave one random gap in the wall. Where a mask breaks a part into pieces, each piece gets a gap.
 */
export function recursiveDivision(builder: Builder): void {
  const { grid, random, recording } = builder;
  const joiner = new Joiner(builder);

  // Random cuts keep the depth near the logarithm of the size.
  const divide = (chamber: Chamber): void => {
    const { top, bottom, left, right } = chamber;
    const firstX = firstIn(grid, left, bottom - 1);
    const width = firstIn(grid, right, bottom - 1) - firstX;
    const height = bottom - top;
    if (width * height <= 1) return;

    const [one, other] = [{ ...chamber }, { ...chamber }];
    if (height > width || (height === width && random.coin())) {
      one.bottom = other.top = top + 1 + random.below(height - 1);
    } else {
      one.right = other.left = columnOf(grid, firstX + 1 + random.below(width - 1), bottom - 1);
    }
    const walls = wallsBetween(grid, one, other);
    if (recording) for (const wall of walls) recording.add(BuildEvent.walled, wall >> 3, wall & 7);
    divide(one);
    divide(other);
    joiner.joinInRandomOrder(walls);
  };
  divide({ top: 0, bottom: grid.rows, left: 0, right: grid.cols });
}

/** In a short row, such as an inner ring, a cell spans several columns and counts as in the first. */
function columnOf(grid: Grid, x: number, y: number): number {
  return (x * grid.cols) / grid.rowLength(y);
}

/** The x of a row's first cell in `column` or after it. */
function firstIn(grid: Grid, column: number, y: number): number {
  return Math.ceil((column * grid.rowLength(y)) / grid.cols);
}

/** `one` is above `other` or left of it, so only its last row or its last column can touch that. */
function wallsBetween(grid: Grid, one: Chamber, other: Chamber): number[] {
  const isAbove = one.bottom === other.top;
  const walls: number[] = [];
  for (let y = isAbove ? one.bottom - 1 : one.top; y < one.bottom; y++) {
    const end = firstIn(grid, one.right, y);
    for (let x = Math.max(firstIn(grid, one.left, y), isAbove ? 0 : end - 1); x < end; x++) {
      const cell = grid.rowStart(y) + x;
      for (let rest = grid.exits[cell]; rest; rest &= rest - 1) {
        if (holds(grid, other, grid.neighbour(cell, firstSide(rest)))) walls.push(wallOf(cell, firstSide(rest)));
      }
    }
  }
  return walls;
}

function holds(grid: Grid, { top, bottom, left, right }: Chamber, cell: number): boolean {
  const y = grid.rowOf(cell);
  const column = columnOf(grid, cell - grid.rowStart(y), y);
  return y >= top && y < bottom && column >= left && column < right;
}
