import { buildMaze } from "../../shared/maze/build.ts";
import { planMaze } from "../../shared/maze/generate.ts";
import { Maze } from "../../shared/maze/maze.ts";
import { mazeOptions } from "../../shared/maze/options.ts";
import { layOut } from "../../shared/maze/plan.ts";
import { readOptions } from "../../shared/options/read.ts";

/** `generateMaze` under a server's ceiling, or with its steps recorded. */
export function buildWith(options, { ceiling = undefined, recording = undefined }) {
  return new Maze(buildMaze(layOut(planMaze(readOptions(mazeOptions, options), ceiling)), undefined, recording));
}
