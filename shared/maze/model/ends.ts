import { badValue, conflict, InputError } from "../../errors.ts";
import { Random } from "../../random.ts";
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
  goalDistance?: number | undefined;
}

/** The ends draw on random streams of their own, so that choosing them does not change the walls. */
export const ENDS_STREAM = 1000;
const GOAL_STREAM = 1001;

/** The ends that the user gave, as cells. Those that are not given come from `own`. */
export function locateEnds(grid: Grid, { start, goal }: GivenEnds, own: Ends = { start: NO_CELL, goals: [] }): Ends {
  return {
    start: start ? grid.locate(start, "start") : own.start,
    goals: goal ? goal.map((place) => grid.locate(place, "goal")) : own.goals,
  };
}

export function refuseTwoGoals({ goal, goalDistance }: GivenEnds): void {
  if (goal && goalDistance)
    throw conflict("goalDistance", goalDistance, (spell) => `with ${spell("goal")}: give one of the two`);
}

/** A cell, chosen by the seed, whose shortest way from `start` has exactly `moves` moves. */
export function goalAt(grid: Grid, open: Uint8Array, start: number, moves: number, seed: string): number {
  const { distances, order } = breadthFirst(grid, open, [start]);
  const longest = distances[order[order.length - 1]];
  if (moves > longest) {
    const fault = `must be at most ${longest}, the moves from ${grid.placeOf(start)} to the farthest cell, not ${moves}.`;
    throw badValue("goalDistance", moves, fault);
  }
  const cells = grid.cellsWhere((cell) => distances[cell] === moves);
  return cells[new Random(seed, GOAL_STREAM).below(cells.length)];
}

export function missingEnds(missing: readonly string[]): InputError {
  const message = `This maze has no ${missing.join(" or ")} of its own: give ${missing.join(" and ")} as x,y.`;
  return new InputError(message, { option: missing[0] });
}
