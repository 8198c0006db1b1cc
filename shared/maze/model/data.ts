import type { Room } from "../building/rooms.ts";
import type { MazeOptions } from "../options.ts";
import { type Ends, type GivenEnds, goalAt, locateEnds, refuseTwoGoals } from "./ends.ts";
import { type Grid, NO_CELL } from "./grid.ts";

/** The internal form of a maze. Nothing changes one once it is made, and none is handed to a user. */
export interface MazeData extends Ends {
  readonly grid: Grid;
  /** For each cell of the grid, its open sides. */
  readonly open: Uint8Array;
  /** What it costs to enter each cell. Absent where all cost 1. */
  readonly costs?: Float64Array | undefined;
  readonly rooms?: readonly Room[] | undefined;
  /** For each place, 1 if `sparse` removed its cell. Pictures fill these, and leave the places outside a mask blank. */
  readonly rock?: Uint8Array | undefined;
  /** Its solution paints a picture, so a way is drawn by filling its cells. */
  readonly reveal?: boolean | undefined;
  /** What makes this maze again. A maze read from a drawing has none. */
  readonly options?: MazeOptions | undefined;
}

/** `difficulty` grades its candidates between their ends, `sparse` keeps the ends that are given, and `reveal` has its own. */
export function endsDecideWalls({ difficulty, reveal, sparse, start, goal }: MazeOptions): boolean {
  return Boolean(difficulty || reveal || (sparse && (start || goal)));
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
  const isByDistance = goalDistance && moved.start !== NO_CELL;
  if (isByDistance) moved.goals = [goalAt(grid, open, moved.start, goalDistance, String(options.seed))];
  if (endsDecideWalls(maze.options)) {
    // With other ends these options would give other walls, so nothing makes the moved maze again.
    const hasMoved = moved.start !== maze.start || String(moved.goals) !== String(maze.goals);
    return hasMoved ? { ...moved, options: undefined } : maze;
  }
  if (isByDistance) {
    const { goal: _replaced, ...rest } = options;
    return { ...moved, options: { ...rest, goalDistance } };
  }
  // A goal stays where it is when the start moves, so its distance no longer says which cell it is.
  if (earlier && moved.goals.length > 0) options.goal = moved.goals.map((cell) => grid.placeOf(cell));
  return { ...moved, options };
}
