import { breadthFirst, UNREACHED } from "./breadth-first.ts";
import type { Grid } from "./grid.ts";
import { firstSide } from "./sides.ts";

/** A place's sides that lie on the border of `whole`, which is a grid with nothing masked. */
function borderSides(whole: Grid, cell: number): number {
  return whole.topology.edges(whole, cell) & ~whole.exits[cell];
}

/** Gives each cell's sides on the outer outline: those that lead out of the maze, and not into one of its holes. */
export function outlineOf(grid: Grid, whole: Grid = grid.whole()): (cell: number) => number {
  if (!grid.masked) return (cell) => borderSides(whole, cell);
  // Flood the empty places from the border. Those that the flood reaches are outside, and the others are holes.
  const toMissing = new Uint8Array(grid.size);
  const onBorder: number[] = [];
  const sidesTo = (cell: number, sides: number, admits: (behind: number) => boolean): number => {
    let found = 0;
    for (let rest = sides; rest; rest &= rest - 1) {
      if (admits(whole.neighbour(cell, firstSide(rest)))) found |= rest & -rest;
    }
    return found;
  };
  const isMissing = (cell: number): boolean => !grid.present[cell];
  for (let cell = 0; cell < grid.size; cell++) {
    if (grid.present[cell] || !whole.present[cell]) continue;
    if (borderSides(whole, cell)) onBorder.push(cell);
    toMissing[cell] = sidesTo(cell, whole.exits[cell], isMissing);
  }
  const { distances } = breadthFirst(whole, toMissing, onBorder);
  const isOutside = (cell: number): boolean => distances[cell] !== UNREACHED;
  return (cell) => borderSides(whole, cell) | sidesTo(cell, whole.exits[cell] & ~grid.exits[cell], isOutside);
}
