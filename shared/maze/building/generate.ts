import { readOptions } from "../../options/read.ts";
import type { WorkBudget } from "../../work-budget.ts";
import { type Ceiling, LIBRARY_CEILING } from "../model/ceiling.ts";
import { Maze } from "../model/maze.ts";
import { type CheckedMazeOptions, type MazeOptions, mazeOptions } from "../options.ts";
import { buildMaze } from "./build.ts";
import { readMask } from "./masks/index.ts";
import { layOut, type Plan, planWith } from "./plan.ts";

/**
 * Makes a maze. The same options and seed always give the same one.
 *
 * @example
 * const maze = generateMaze({ algo: "wilson", rows: 10, cols: 16, seed: "level-1" });
 */
export function generateMaze(options?: MazeOptions): Maze {
  const checked = readOptions(mazeOptions, options);
  const plan = planMaze(checked);
  const layout = layOut(plan);
  return new Maze(buildMaze(layout));
}

export function planMaze(options: CheckedMazeOptions, ceiling: Ceiling = LIBRARY_CEILING, work?: WorkBudget): Plan {
  return planWith(options, readMask(options, work), ceiling, work);
}
