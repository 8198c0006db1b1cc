import {
  answerToDraw,
  type FileContents,
  type MazeFormat,
  mazeFormats,
  optionsOf,
  writeMaze,
} from "../shared/export/formats.ts";
import { withEnds } from "../shared/maze/ends.ts";
import { buildMaze } from "../shared/maze/generate.ts";
import type { Maze } from "../shared/maze/maze.ts";
import { endOptions, mazeOptions } from "../shared/maze/options.ts";
import { readMaze } from "../shared/maze/parse.ts";
import { Plan } from "../shared/maze/plan.ts";
import { parseOptions } from "../shared/maze/readers/options.ts";
import { shapes } from "../shared/maze/shapes/index.ts";
import { mazeSearchOptions, solveMaze } from "../shared/maze/solve.ts";
import { only, readPart, type Unchecked } from "../shared/options/read.ts";
import { describeAnswer } from "../shared/search/answer.ts";
import { isExpensive, isLarge, weighRaster } from "./expense.ts";
import { Problem } from "./problems.ts";
import type { Call, Route } from "./route.ts";

/** Something to make of a maze, wherever the maze comes from. */
interface Product extends Pick<Route, "path" | "options" | "mediaType" | "immutable"> {
  /** With `maze` for the words that say which maze. */
  summary(maze: string): string;
  isRaster?: boolean;
  make(maze: Maze, call: Call): FileContents | Promise<FileContents>;
}

const files = Object.entries(mazeFormats).map(
  ([extension, format]): Product => ({
    path: `/v1/maze.${extension}`,
    summary: (maze) => `Get ${maze} as ${format.about}`,
    options: optionsOf(format),
    mediaType: format.mediaType,
    immutable: extension === "json",
    isRaster: format.isRaster,
    make: (maze, { options }) => draw(maze, format, options),
  }),
);

const solution: Product = {
  path: "/v1/maze/solution",
  summary: (maze) => `Solve ${maze}`,
  options: mazeSearchOptions,
  mediaType: "application/json",
  make: (maze, { options }) => JSON.stringify(solveMaze(maze, only(mazeSearchOptions, options))),
};

function draw(maze: Maze, format: MazeFormat, options: Unchecked): FileContents | Promise<FileContents> {
  const answer = answerToDraw(maze, options);
  if (answer && answer.status !== "solved")
    throw new Problem(422, describeAnswer(answer, options), { members: { answer } });
  return writeMaze(maze, format, options, answer);
}

function ofGeneratedMaze({ make, summary, isRaster, ...product }: Product): Route {
  return {
    ...product,
    method: "GET",
    summary: summary("a generated maze"),
    options: { ...mazeOptions, ...product.options },
    prepare(call) {
      const plan = new Plan(only(mazeOptions, call.options), call.ceilings.maze);
      const hasManyPixels = isRaster && weighRaster(shapes[plan.options.shape].grid(plan.size), call);
      // Where it is cheap, this finds the faults of the outline and the ends before any redirect.
      if (!isExpensive(plan)) plan.layOut();
      return {
        seeded: true,
        async run() {
          if (isExpensive(plan) || hasManyPixels) await call.throttle();
          return make(buildMaze(plan), call);
        },
      };
    },
  };
}

function ofPostedMaze({ make, summary, isRaster, ...product }: Product): Route {
  return {
    ...product,
    method: "POST",
    summary: summary("the maze file in the body"),
    options: { ...parseOptions, ...endOptions, ...product.options },
    prepare: (call) => ({
      seeded: false,
      async run() {
        const { body, options, ceilings } = call;
        const maze = readMaze(body, only(parseOptions, options), ceilings.maze);
        if ((isRaster && weighRaster(maze.grid, call)) || isLarge(maze)) await call.throttle();
        return make(withEnds(maze, readPart(endOptions, options)), call);
      },
    }),
  };
}

export const mazeRoutes: Route[] = [...files, solution].flatMap((product) => [
  ofGeneratedMaze(product),
  ofPostedMaze(product),
]);
