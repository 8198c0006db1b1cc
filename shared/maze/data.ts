import { type Ends, type GivenEnds, locateEnds } from "./ends.ts";
import type { Grid } from "./grid.ts";
import type { MazeOptions } from "./options.ts";

/** A maze as the algorithms and writers see it. Nothing changes one once it is made, and none is handed to a user. */
export interface MazeData extends Ends {
  readonly grid: Grid;
  /** For each cell of the grid, its open sides. */
  readonly open: Uint8Array;
  /** What it costs to enter each cell. Absent where all cost 1. */
  readonly costs?: Float64Array | undefined;
  /** What makes this maze again. A maze read from a drawing has none. */
  readonly options?: MazeOptions | undefined;
}

/** The same walls, with the ends that are given in place of the maze's own. */
export function withEnds(maze: MazeData, { start, goal }: GivenEnds): MazeData {
  if (!start && !goal) return maze;
  const options = maze.options && { ...maze.options, ...(start && { start }), ...(goal && { goal }) };
  return { ...maze, ...locateEnds(maze.grid, { start, goal }, maze), options };
}
