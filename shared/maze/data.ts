import { type Ends, type GivenEnds, goalAt, locateEnds, refuseTwoGoals } from "./ends.ts";
import { type Grid, NO_CELL } from "./grid.ts";
import type { MazeOptions } from "./options.ts";
import type { Room } from "./rooms.ts";

/** A maze as the algorithms and writers see it. Nothing changes one once it is made, and none is handed to a user. */
export interface MazeData extends Ends {
  readonly grid: Grid;
  /** For each cell of the grid, its open sides. */
  readonly open: Uint8Array;
  /** What it costs to enter each cell. Absent where all cost 1. */
  readonly costs?: Float64Array | undefined;
  readonly rooms?: readonly Room[] | undefined;
  /** What makes this maze again. A maze read from a drawing has none. */
  readonly options?: MazeOptions | undefined;
}

/** The same walls, with the ends that are given in place of the maze's own. `goalDistance` is for a maze with a seed. */
export function withEnds(maze: MazeData, given: GivenEnds): MazeData {
  const { start, goal, goalDistance } = given;
  if (!start && !goal && !goalDistance) return maze;
  refuseTwoGoals(given);
  const { grid, open } = maze;
  const moved = { ...maze, ...locateEnds(grid, given, maze) };
  if (!maze.options) return moved;

  const { goalDistance: earlier, ...options } = { ...maze.options, ...(start && { start }), ...(goal && { goal }) };
  if (goalDistance && moved.start !== NO_CELL) {
    const { goal: _replaced, ...rest } = options;
    const goals = [goalAt(grid, open, moved.start, goalDistance, String(options.seed))];
    return { ...moved, goals, options: { ...rest, goalDistance } };
  }
  // A goal stays where it is when the start moves, so its distance no longer says which cell it is.
  if (earlier && moved.goals.length > 0) options.goal = moved.goals.map((cell) => grid.placeOf(cell));
  return { ...moved, options };
}
