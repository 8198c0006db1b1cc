import type { Grid } from "../../model/grid.ts";

/** The last cell of the stretch that `cell` is in. A stretch is a part of a row with no cell missing. */
export function stretchEnd(grid: Grid, cell: number): number {
  const { exits } = grid;
  // A ring closes on itself, but its stretch ends at its last cell.
  const rowEnd = grid.rowEnd(grid.rowOf(cell));
  if (grid.topology.isRectangular && !grid.masked) return rowEnd;
  const along = 1 << grid.topology.along;
  let last = cell;
  while (last < rowEnd && exits[last] & along) last++;
  return last;
}

export function countStretches(grid: Grid, counts: (first: number, last: number) => boolean): number {
  let count = 0;
  for (let first = 0, last = 0; first < grid.size; first = last + 1) {
    last = stretchEnd(grid, first);
    if (grid.present[first] && counts(first, last)) count++;
  }
  return count;
}

/** An algorithm that works down the rows can join everything only if all paths down end in one stretch. */
export function hasOneBottom(grid: Grid): boolean {
  const leadsDown = (sides: number): boolean => (sides & grid.topology.downward) !== 0;
  return countStretches(grid, (first, last) => !grid.exits.subarray(first, last + 1).some(leadsDown)) === 1;
}
