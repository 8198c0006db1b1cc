import { conflict } from "../../errors.ts";
import { changedFrom, refuseGiven, type Unchecked, without } from "../../options/read.ts";
import { settleSize } from "../../options/size.ts";
import { breadthFirst } from "../model/breadth-first.ts";
import type { Ceiling, CheckedSize } from "../model/ceiling.ts";
import { type Ends, locateEnds, refuseTwoGoals } from "../model/ends.ts";
import { Grid } from "../model/grid.ts";
import { topologies } from "../model/topology/index.ts";
import type { Topology } from "../model/topology/topology.ts";
import { ENDS_ON_SEAMS, wrapped } from "../model/topology/wrapped.ts";
import { type CheckedMazeOptions, DEFAULT_SIZE, type MazeOptions, mazeOptions, squareOptions } from "../options.ts";
import { checkFit, checkHonours } from "./generators/index.ts";
import { StepBudget } from "./generators/random-walk.ts";
import type { FittedMask } from "./masks/mask.ts";
import { maskOptions } from "./masks/options.ts";

/** The size that options come to. A plan is cheap however large the maze, so a server can weigh it before any work. */
export interface Plan {
  options: CheckedMazeOptions;
  topology: Topology;
  size: CheckedSize;
  mask: FittedMask | undefined;
  ceiling: Ceiling;
}

/** A plan's cells, before any wall is opened. The mazes of a book share one, and so one budget of steps. */
export interface Layout {
  options: CheckedMazeOptions;
  grid: Grid;
  /** The default ends, where the mask is a word. */
  wordEnds: Ends | undefined;
  /** The options that give this grid again. */
  outline: Pick<MazeOptions, "rows" | "cols" | "mask" | "maskText">;
  budget: StepBudget;
}

/** Refuses options that cannot go together, and a size above the ceiling. `mask` is what `readMask` makes of the options. */
export function planWith(options: CheckedMazeOptions, mask: FittedMask | undefined, ceiling: Ceiling): Plan {
  const { shape, wrap, weave } = options;
  const plain = topologies[shape];
  refuseConflicts(options, plain);
  const size = mask?.sizeOn(plain, ceiling) ?? plain.checkSize(settleSize(options, DEFAULT_SIZE), ceiling);
  const topology = wrap === "none" ? plain : wrapped(size, wrap, weave > 0);
  return { options, topology, size, mask, ceiling };
}

/** Lays the cells out, and refuses the options that do not suit them. */
export function layOut({ options, topology, size, mask, ceiling }: Plan): Layout {
  const { rows, cols } = size;
  if (cols === 1 && !isJoined(new Grid(topology, size))) {
    throw conflict("cols", cols, `with shape ${topology.shape}: ${rows} such cells in one column do not all touch`);
  }
  const { grid, option, wordEnds } = mask?.cutOut(topology, size) ?? { grid: new Grid(topology, size) };
  checkFit(options.algo, grid);
  locateEnds(grid, options);
  const outline = { rows, ...(topology.dimensions.length > 1 && { cols }), ...option };
  return { options, grid, wordEnds, outline, budget: new StepBudget(ceiling) };
}

function isJoined(grid: Grid): boolean {
  return breadthFirst(grid, grid.exits, [0]).order.length === grid.cellCount;
}

function refuseConflicts(options: CheckedMazeOptions, { shape, refuses, refusesEnds, isRectangular }: Topology): void {
  const changed: Unchecked = changedFrom(mazeOptions, options);
  const { mask, maskText, islands, pick } = changed;
  for (const name in refuses) refuseGiven({ [name]: changed[name] }, `with shape ${shape}, ${refuses[name]}`);
  if (refusesEnds?.includes(options.ends)) {
    throw conflict("ends", options.ends, `with shape ${shape}, which has no outermost columns or rows`);
  }
  if (!isRectangular) refuseGiven(changedFrom(squareOptions, options), `with shape ${shape}: it is for square cells`);
  if (options.wrap !== "none" && ENDS_ON_SEAMS[options.wrap].includes(options.ends)) {
    throw conflict("ends", options.ends, `with wrap ${options.wrap}, since an edge that wraps is no outline`);
  }
  if (options.rooms === 0) refuseGiven({ roomSize: changed.roomSize }, "without rooms");
  // Which generators suit a mask depends on its outline, so that is left to checkFit.
  checkHonours(options.algo, without(maskOptions, changed));
  refuseTwoGoals(options);
  if (mask !== undefined) refuseGiven({ maskText }, "with mask: give one of the two");
  if ((mask ?? maskText) === undefined) refuseGiven({ islands }, "without a mask");
  if (options.algo !== "growing-tree") refuseGiven({ pick }, `with algo ${options.algo}: it is for growing-tree`);
}
