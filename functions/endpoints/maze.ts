// Each output has two endpoints: a GET for a generated maze, and a POST for the maze in a file.
import { mazeHelp } from "../../shared/help/maze.ts";
import { readMazeFile } from "../../shared/image/parse.ts";
import { buildMaze } from "../../shared/maze/building/build.ts";
import { planMaze } from "../../shared/maze/building/generate.ts";
import { checkLayout, layOut } from "../../shared/maze/building/plan.ts";
import { withEnds } from "../../shared/maze/model/data.ts";
import { Grid } from "../../shared/maze/model/grid.ts";
import { endOptions, mazeOptions } from "../../shared/maze/options.ts";
import { parseOptions } from "../../shared/maze/reading/options.ts";
import { without } from "../../shared/options/read.ts";
import { isExpensive, isExpensiveToLayOut, isLarge, weighRaster } from "../limits/expense.ts";
import type { Endpoint } from "./endpoint.ts";
import { type MazeOutput, mazeOutputs } from "./maze-outputs.ts";

function generatedMazeEndpoint({
  make,
  check,
  summary,
  isRaster,
  ...output
}: MazeOutput): Endpoint<typeof mazeOptions> {
  return {
    ...output,
    method: "GET",
    help: { ...mazeHelp, ...output.help },
    summary: summary("a generated maze"),
    options: { ...mazeOptions, ...output.options },
    prepare(request) {
      const plan = planMaze(without(output.options, request.options), request.ceilings.maze);
      const hasManyPixels = isRaster && weighRaster(new Grid(plan.topology, plan.size), request);
      return {
        seeded: true,
        async checkUnseeded() {
          if (isExpensiveToLayOut(plan)) await request.throttle();
          const layout = checkLayout(plan);
          await check?.(layout, request);
        },
        async run() {
          if (isExpensive(plan) || hasManyPixels) await request.throttle();
          return make(buildMaze(layOut(plan)), request);
        },
      };
    },
  };
}

function postedMazeEndpoint({
  make,
  check: _check,
  summary,
  isRaster,
  ...output
}: MazeOutput): Endpoint<typeof parseOptions & typeof endOptions> {
  return {
    ...output,
    method: "POST",
    help: { ...mazeHelp, ...output.help },
    summary: summary("the maze file in the body"),
    options: { ...parseOptions, ...endOptions, ...output.options },
    prepare: (request) => ({
      seeded: false,
      async run() {
        const { body, options, ceilings } = request;
        const maze = await readMazeFile(body, options, ceilings.maze, ceilings.pixels);
        if ((isRaster && weighRaster(maze.grid, request)) || isLarge(maze.grid)) await request.throttle();
        return make(withEnds(maze, without(output.options, options)), request);
      },
    }),
  };
}

export const mazeEndpoints: Endpoint[] = mazeOutputs.flatMap((output) => [
  generatedMazeEndpoint(output),
  postedMazeEndpoint(output),
]);
