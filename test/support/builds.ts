import { buildMaze } from "../../shared/maze/building/build.ts";
import { planMaze } from "../../shared/maze/building/generate.ts";
import { layOut } from "../../shared/maze/building/plan.ts";
import { Maze } from "../../shared/maze/model/maze.ts";
import { mazeOptions } from "../../shared/maze/options.ts";
import { readOptions } from "../../shared/options/read.ts";

/** `generateMaze` under a server's budget of work, or with its steps recorded. */
export function buildWith(options, { work = undefined, recording = undefined }) {
  return new Maze(
    buildMaze(layOut(planMaze(readOptions(mazeOptions, options), undefined, work)), undefined, recording),
  );
}
