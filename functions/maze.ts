import {
  answerToDraw,
  type FileContents,
  type MazeFormat,
  mazeFormats,
  optionsOf,
  refuseIdleSearch,
} from "../shared/export/formats.ts";
import { mazeReports } from "../shared/export/reports.ts";
import { mazeHelp } from "../shared/help/maze.ts";
import { sheetHelp } from "../shared/help/print.ts";
import { readMazeFile } from "../shared/image/parse.ts";
import { buildMaze } from "../shared/maze/build.ts";
import { type MazeData, withEnds } from "../shared/maze/data.ts";
import { planMaze } from "../shared/maze/generate.ts";
import { Grid } from "../shared/maze/grid.ts";
import { endOptions, mazeOptions } from "../shared/maze/options.ts";
import { layOut } from "../shared/maze/plan.ts";
import { parseOptions } from "../shared/maze/readers/options.ts";
import { type CheckedSearchOptions, mazeSearchOptions } from "../shared/maze/search-options.ts";
import { searchMaze } from "../shared/maze/solve.ts";
import { without } from "../shared/options/read.ts";
import { describeAnswer, hasPath } from "../shared/search/answer.ts";
import { isExpensive, isLarge, weighRaster } from "./expense.ts";
import { Problem } from "./problems.ts";
import type { Call, Route } from "./route.ts";

/** What keeps a search with costs and `maxDepth`, and a maze's geometry, within an isolate's memory. */
const MEMORY_LIMITS = { mostNodes: 1_000_000, mostCells: 40_000 };

/** Something to make of a maze, wherever the maze comes from. An option that it names is its own, and not the maze's. */
interface Product extends Pick<Route, "path" | "options" | "mediaType" | "immutable"> {
  /** With `maze` for the words that say which maze. */
  summary(maze: string): string;
  help?: Route["help"];
  isRaster?: boolean;
  make(maze: MazeData, call: Call): FileContents | Promise<FileContents>;
}

const files = Object.entries(mazeFormats).map(
  ([extension, format]): Product => ({
    path: `/v1/maze.${extension}`,
    summary: (maze) => `Get ${maze} as ${format.about}`,
    options: optionsOf(format),
    help: sheetHelp,
    mediaType: format.mediaType,
    immutable: extension === "json",
    isRaster: format.isRaster,
    make: (maze, call) => draw(maze, format, call),
  }),
);

const solution: Product = {
  path: "/v1/maze/solution",
  summary: (maze) => `Solve ${maze}`,
  options: mazeSearchOptions,
  mediaType: "application/json",
  make: (maze, { options }) =>
    JSON.stringify(searchMaze(maze, { ...(options as CheckedSearchOptions), ...MEMORY_LIMITS })),
};

const reports = Object.entries(mazeReports).map(
  ([name, { about, make, ...report }]): Product => ({
    ...report,
    path: `/v1/maze/${name}`,
    summary: (maze) => `Get ${about} of ${maze}`,
    mediaType: "application/json",
    make: (maze, { options }) => JSON.stringify(make(maze, { ...options, ...MEMORY_LIMITS })),
  }),
);

function draw(maze: MazeData, format: MazeFormat, { options, given }: Call): FileContents | Promise<FileContents> {
  refuseIdleSearch(given, options);
  const answer = answerToDraw(maze, { ...options, ...MEMORY_LIMITS });
  if (answer && !hasPath(answer)) throw new Problem(422, describeAnswer(answer, options), { members: { answer } });
  return format.write(maze, { ...options, solution: answer ?? false });
}

function ofGeneratedMaze({ make, summary, isRaster, ...product }: Product): Route<typeof mazeOptions> {
  return {
    ...product,
    method: "GET",
    help: { ...mazeHelp, ...product.help },
    summary: summary("a generated maze"),
    options: { ...mazeOptions, ...product.options },
    prepare(call) {
      const plan = planMaze(without(product.options, call.options), call.ceilings.maze);
      const hasManyPixels = isRaster && weighRaster(new Grid(plan.topology, plan.size), call);
      // Where it is cheap, this finds the faults of the outline and the ends before any redirect.
      const layout = isExpensive(plan) ? undefined : layOut(plan);
      return {
        seeded: true,
        async run() {
          if (!layout || hasManyPixels) await call.throttle();
          return make(buildMaze(layout ?? layOut(plan)), call);
        },
      };
    },
  };
}

function ofPostedMaze({
  make,
  summary,
  isRaster,
  ...product
}: Product): Route<typeof parseOptions & typeof endOptions> {
  return {
    ...product,
    method: "POST",
    help: { ...mazeHelp, ...product.help },
    summary: summary("the maze file in the body"),
    options: { ...parseOptions, ...endOptions, ...product.options },
    prepare: (call) => ({
      seeded: false,
      async run() {
        const { body, options, ceilings } = call;
        const maze = await readMazeFile(body, options, ceilings.maze, ceilings.pixels);
        if ((isRaster && weighRaster(maze.grid, call)) || isLarge(maze.grid)) await call.throttle();
        return make(withEnds(maze, without(product.options, options)), call);
      },
    }),
  };
}

export const mazeRoutes: Route[] = [...files, solution, ...reports].flatMap((product) => [
  ofGeneratedMaze(product),
  ofPostedMaze(product),
]);
