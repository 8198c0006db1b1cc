import { InputError } from "../errors.ts";
import { breadthFirst } from "./breadth-first.ts";
import type { Cell } from "./cell.ts";
import { type Grid, NO_CELL } from "./grid.ts";

export interface Ends {
  /** NO_CELL for a file that names none. */
  readonly start: number;
  readonly goals: readonly number[];
}

export interface GivenEnds {
  start?: Cell | undefined;
  goal?: Cell[] | undefined;
}

/** By the value of the option `ends`. Each is given a perfect maze. */
export const endRules = {
  /** The first and the last cell in reading order. */
  corners: (grid: Grid): Ends => between(grid, grid.present.indexOf(1), grid.present.lastIndexOf(1)),

  /** The ends of the longest path. The cell farthest from any cell is one of them. */
  farthest(grid: Grid, open: Uint8Array): Ends {
    const farthestFrom = (cell: number): number => breadthFirst(grid, open, [cell]).order[grid.cellCount - 1];
    const one = farthestFrom(grid.present.indexOf(1));
    return between(grid, one, farthestFrom(one));
  },
} satisfies Record<string, (grid: Grid, open: Uint8Array) => Ends>;

function between({ topology }: Grid, one: number, other: number): Ends {
  const [start, goal] = topology.orderEnds(Math.min(one, other), Math.max(one, other));
  return { start, goals: [goal] };
}

/** The cells of the ends that are given, and for the others those of `own`. */
export function locateEnds(grid: Grid, { start, goal }: GivenEnds, own: Ends = { start: NO_CELL, goals: [] }): Ends {
  return {
    start: start ? grid.locate(start, "start") : own.start,
    goals: goal ? goal.map((place) => grid.locate(place, "goal")) : own.goals,
  };
}

export function missingEnds(missing: readonly string[]): InputError {
  const message = `This maze has no ${missing.join(" or ")} of its own: give ${missing.join(" and ")} as x,y.`;
  return new InputError(message, { option: missing[0] });
}
