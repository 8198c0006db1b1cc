import { readOptions } from "../options/read.ts";
import { settleSize } from "../options/size.ts";
import { Random } from "../random.ts";
import { settleSeed } from "../seed.ts";
import { type Ceiling, checkSize, LIBRARY_CEILING } from "./ceiling.ts";
import { checkEnds, corners, withEnds } from "./ends.ts";
import { Builder, type BuildRecording } from "./generators/builder.ts";
import { generators } from "./generators/index.ts";
import { StepBudget } from "./generators/step-budget.ts";
import type { Grid } from "./grid.ts";
import { Maze } from "./maze.ts";
import { type CheckedMazeOptions, DEFAULT_SIZE, type MazeOptions, mazeOptions } from "./options.ts";
import { square } from "./shapes/square.ts";

/** Makes a maze. The same options and seed always give the same one. */
export function generateMaze(options?: MazeOptions): Maze {
  return buildMaze(planMaze(options));
}

/** Options found sound, and the grid that they describe: all that can be known before the real work. */
export interface Plan {
  options: CheckedMazeOptions;
  grid: Grid;
  budget: StepBudget;
}

export function planMaze(given: unknown, ceiling: Ceiling = LIBRARY_CEILING): Plan {
  const options = readOptions(mazeOptions, given);
  const size = settleSize(options, DEFAULT_SIZE);
  checkSize(size, ceiling);
  const grid = square.grid(size);
  checkEnds(grid, options);
  return { options, grid, budget: new StepBudget(ceiling) };
}

export function buildMaze({ options, grid, budget }: Plan, recording?: BuildRecording): Maze {
  const { algo } = options;
  const seed = settleSeed(options);
  const builder = new Builder(grid, new Random(seed), budget, recording);
  budget.allowFor(grid);
  generators[algo].build(builder);
  const maze = new Maze(grid, builder.open, corners(grid), { algo, rows: grid.rows, cols: grid.cols, seed });
  return withEnds(maze, options);
}
