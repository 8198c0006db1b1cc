// Each output has two endpoints: a GET for a generated maze, and a POST for the maze in a file.

import { countPixels } from "../../shared/export/png/index.ts";
import { mazeHelp } from "../../shared/help/maze.ts";
import { isPicture } from "../../shared/image/decode.ts";
import { readMazeFile } from "../../shared/image/parse.ts";
import { buildMaze, chooseSeed } from "../../shared/maze/building/build.ts";
import { planMaze } from "../../shared/maze/building/generate.ts";
import { checkLayout, layOut } from "../../shared/maze/building/plan.ts";
import { type MazeData, withEnds } from "../../shared/maze/model/data.ts";
import { Grid } from "../../shared/maze/model/grid.ts";
import { endOptions, mazeOptions } from "../../shared/maze/options.ts";
import { parseOptions } from "../../shared/maze/reading/options.ts";
import { without } from "../../shared/options/read.ts";
import type { Contents } from "../http/streaming.ts";
import { API_STEPS } from "../limits/allowance.ts";
import type { ApiRequest, Endpoint } from "./endpoint.ts";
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
      const plan = planMaze(without(output.options, request.options), request.ceilings.maze, request.work);
      const pixels = isRaster ? pixelsOf(new Grid(plan.topology, plan.size), request) : 0;
      return {
        seeded: true,
        async chooseSeed() {
          const layout = checkLayout(plan);
          await check?.(layout, request);
          return chooseSeed(layout);
        },
        run() {
          payForOutput(request, plan.size.cells, pixels);
          return contentsOf(make, buildMaze(layOut(plan)), request);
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
        if (isPicture(body)) request.work.spend(API_STEPS.largeTask);
        const maze = await readMazeFile(body, options, ceilings.maze, ceilings.pixels);
        payForOutput(request, maze.grid.size, isRaster ? pixelsOf(maze.grid, request) : 0);
        return contentsOf(make, withEnds(maze, without(output.options, options)), request);
      },
    }),
  };
}

/** Refuses a PNG above the ceiling. */
function pixelsOf(grid: Grid, { options, ceilings }: ApiRequest): number {
  return countPixels(grid, options.cellSize as number, ceilings.pixels);
}

function payForOutput({ work }: ApiRequest, cells: number, pixels: number): void {
  work.spend(API_STEPS.drawCell * cells + API_STEPS.drawPixel * pixels);
}

/** While a text is made in pieces, it keeps the maze, its solution and the path that is being written. */
const HELD_BYTES_PER_CELL = 24;

async function contentsOf(make: MazeOutput["make"], maze: MazeData, request: ApiRequest): Promise<Contents> {
  const made = await make(maze, request);
  if (typeof made === "string" || made instanceof Uint8Array) return made;
  return { pieces: made, heldBytes: HELD_BYTES_PER_CELL * maze.grid.size };
}

export const mazeEndpoints: Endpoint[] = mazeOutputs.flatMap((output) => [
  generatedMazeEndpoint(output),
  postedMazeEndpoint(output),
]);
