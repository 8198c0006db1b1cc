// Each product has two routes: a GET for a generated maze, and a POST for the maze in a file.
import { checkCeiling } from "../../shared/errors.ts";
import { mazeHelp } from "../../shared/help/maze.ts";
import { readMazeFile } from "../../shared/image/parse.ts";
import { buildMaze } from "../../shared/maze/building/build.ts";
import { planMaze } from "../../shared/maze/building/generate.ts";
import { type Layout, layOut } from "../../shared/maze/building/plan.ts";
import type { Cell } from "../../shared/maze/model/cell.ts";
import { withEnds } from "../../shared/maze/model/data.ts";
import { Grid } from "../../shared/maze/model/grid.ts";
import { endOptions, mazeOptions } from "../../shared/maze/options.ts";
import { parseOptions } from "../../shared/maze/reading/options.ts";
import { Movement } from "../../shared/maze/solving/movement.ts";
import { without } from "../../shared/options/read.ts";
import { isExpensive, isExpensiveToLayOut, isLarge, weighRaster } from "../limits/expense.ts";
import { miniatureOf, rehearseLayout } from "../rehearsal.ts";
import type { Call, Route } from "./endpoint.ts";
import { MEMORY_LIMITS, type Product, products } from "./maze-outputs.ts";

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

export const mazeRoutes: Route[] = products.flatMap((product) => [ofGeneratedMaze(product), ofPostedMaze(product)]);
