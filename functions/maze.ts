import { checkCeiling } from "../shared/errors.ts";
import { findingToDraw, type MazeFormat, mazeFormats, optionsOf, refuseIdleSearch } from "../shared/export/formats.ts";
import { mazeReports } from "../shared/export/reports.ts";
import { mazeHelp } from "../shared/help/maze.ts";
import { sheetHelp } from "../shared/help/print.ts";
import { readMazeFile } from "../shared/image/parse.ts";
import { jsonPieces, LazyList } from "../shared/json-pieces.ts";
import { buildMaze } from "../shared/maze/build.ts";
import type { Cell } from "../shared/maze/cell.ts";
import { type MazeData, withEnds } from "../shared/maze/data.ts";
import { planMaze } from "../shared/maze/generate.ts";
import { Grid } from "../shared/maze/grid.ts";
import { Movement } from "../shared/maze/movement.ts";
import { endOptions, mazeOptions } from "../shared/maze/options.ts";
import { type Layout, layOut } from "../shared/maze/plan.ts";
import { parseOptions } from "../shared/maze/readers/options.ts";
import { type CheckedSearchOptions, mazeSearchOptions } from "../shared/maze/search-options.ts";
import { findPath } from "../shared/maze/solve.ts";
import type { CheckedPictureOptions } from "../shared/maze/writers/options.ts";
import { drawMaze } from "../shared/maze/writers/picture.ts";
import { without } from "../shared/options/read.ts";
import { describeAnswer } from "../shared/search/answer.ts";
import type { Contents } from "./body.ts";
import { isExpensive, isExpensiveToLayOut, isLarge, weighRaster } from "./expense.ts";
import { Problem } from "./problems.ts";
import { miniatureOf, rehearseLayout } from "./rehearsal.ts";
import type { Call, Route } from "./route.ts";

/** What keeps a search with costs and `maxDepth`, and a maze's geometry, within an isolate's memory. */
const MEMORY_LIMITS = { mostNodes: 750_000, mostCells: 40_000 };

/** Something to make of a maze, wherever the maze comes from. An option that it names is its own, and not the maze's. */
interface Product extends Pick<Route, "path" | "options" | "mediaType" | "immutable"> {
  /** With `maze` for the words that say which maze. */
  summary(maze: string): string;
  help?: Route["help"];
  isRaster?: boolean;
  make(maze: MazeData, call: Call): Contents | Promise<Contents>;
  /** Refuses what `make` would, where `make` itself is too dear for a miniature or would judge its solution. */
  rehearse?(miniature: MazeData, call: Call): unknown;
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
    rehearse(miniature, { options, given }) {
      refuseIdleSearch(given, options);
      findingToDraw(miniature, options);
      const unsolved = { ...options, solution: false };
      // A picture refuses the same options before it has pixels.
      return format.isRaster
        ? drawMaze(miniature, unsolved as CheckedPictureOptions)
        : format.write(miniature, unsolved);
    },
  }),
);

const solution: Product = {
  path: "/v1/maze/solution",
  summary: (maze) => `Solve ${maze}`,
  options: mazeSearchOptions,
  mediaType: "application/json",
  make(maze, { options }) {
    const finding = findPath(maze, { ...(options as CheckedSearchOptions), ...MEMORY_LIMITS });
    return jsonPieces(finding.toAnswerWith((cells) => LazyList.of(cells, (cell) => maze.grid.placeOf(cell))));
  },
};

const reports = Object.entries(mazeReports).map(
  ([name, { about, make, stream, ...report }]): Product => ({
    ...report,
    path: `/v1/maze/${name}`,
    summary: (maze) => `Get ${about} of ${maze}`,
    mediaType: "application/json",
    make: (maze, { options }) =>
      stream?.(maze, { ...options, ...MEMORY_LIMITS }) ?? JSON.stringify(make(maze, options)),
  }),
);

function draw(maze: MazeData, format: MazeFormat, { options, given }: Call): Contents | Promise<Contents> {
  refuseIdleSearch(given, options);
  const finding = findingToDraw(maze, { ...options, ...MEMORY_LIMITS });
  if (finding && !finding.cells) {
    const answer = finding.toAnswer();
    throw new Problem(422, describeAnswer(answer, options), { members: { answer } });
  }
  return (format.stream ?? format.write)(maze, { ...options, solution: finding ?? false });
}

/** The refusals that depend on which cells there are, and so cannot be left to a miniature. */
function checkCells(
  { grid, options: { sparse } }: Layout,
  { path, options: own }: Pick<Product, "path" | "options">,
  { options }: Call,
): void {
  // A drawing without a solution ignores how to move.
  if (options.solution !== false) new Movement({ grid, open: grid.exits }, options);
  if ("start" in own) for (const place of (options.start as Cell[] | undefined) ?? []) grid.locate(place, "start");
  // How many cells `sparse` leaves depends on the seed.
  if (path === "/v1/maze/geometry" && !sparse) {
    checkCeiling("The number of cells", grid.cellCount, MEMORY_LIMITS.mostCells, "for geometry");
  }
}

function ofGeneratedMaze({ make, rehearse = make, summary, isRaster, ...product }: Product): Route<typeof mazeOptions> {
  return {
    ...product,
    method: "GET",
    help: { ...mazeHelp, ...product.help },
    summary: summary("a generated maze"),
    options: { ...mazeOptions, ...product.options },
    prepare(call) {
      const plan = planMaze(without(product.options, call.options), call.ceilings.maze);
      const hasManyPixels = isRaster && weighRaster(new Grid(plan.topology, plan.size), call);
      return {
        seeded: true,
        async rehearse() {
          if (isExpensiveToLayOut(plan)) await call.throttle();
          const layout = rehearseLayout(plan);
          const options = { ...call.options, start: undefined, blocked: undefined };
          await rehearse(buildMaze(layOut(miniatureOf(plan))), { ...call, options });
          checkCells(layout, product, call);
        },
        async run() {
          if (isExpensive(plan) || hasManyPixels) await call.throttle();
          return make(buildMaze(layOut(plan)), call);
        },
      };
    },
  };
}

function ofPostedMaze({
  make,
  rehearse: _rehearse,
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
