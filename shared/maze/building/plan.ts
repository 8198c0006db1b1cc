import { badValue, conflict } from "../../errors.ts";
import { checkConflicts } from "../../options/conflicts.ts";
import { settleSize } from "../../options/size.ts";
import { STEPS, WorkBudget } from "../../work-budget.ts";
import { breadthFirst } from "../model/breadth-first.ts";
import type { Ceiling, CheckedSize } from "../model/ceiling.ts";
import { type Ends, locateEnds } from "../model/ends.ts";
import { Grid } from "../model/grid.ts";
import { topologies } from "../model/topology/index.ts";
import type { Topology } from "../model/topology/topology.ts";
import { wrapped } from "../model/topology/wrapped.ts";
import { type CheckedMazeOptions, DEFAULT_SIZE, type MazeOptions, mazeOptions } from "../options.ts";
import { checkFit } from "./generators/index.ts";
import type { FittedMask, HiddenPicture } from "./masks/mask.ts";

/** Checked options, and the size that they give. Making one is cheap for any size, so a server can judge the cost first. */
export interface Plan {
  options: CheckedMazeOptions;
  topology: Topology;
  size: CheckedSize;
  mask: FittedMask | undefined;
  work: WorkBudget;
}

/** A plan's cells, before any wall is opened. A book's mazes of one size share it. */
export interface Layout {
  options: CheckedMazeOptions;
  grid: Grid;
  /** The default ends, where the mask has its own. */
  ownEnds: Ends | undefined;
  /** With `reveal`, this builds the maze. */
  hidden: HiddenPicture | undefined;
  /** The options that give this grid again. */
  outline: Pick<MazeOptions, "rows" | "cols" | "mask" | "maskText">;
  work: WorkBudget;
}

/** Refuses options that cannot go together, and a size above the ceiling. `mask` is what `readMask` makes of the options. */
export function planWith(
  options: CheckedMazeOptions,
  mask: FittedMask | undefined,
  ceiling: Ceiling,
  work = new WorkBudget(),
): Plan {
  const { shape, wrap, weave } = options;
  const plain = topologies[shape];
  checkConflicts(mazeOptions, options);
  const size = mask?.sizeOn(plain, ceiling) ?? plain.checkSize(settleSize(options, DEFAULT_SIZE), ceiling);
  const topology = wrap === "none" ? plain : wrapped(size, wrap, weave > 0);
  return { options, topology, size, mask, work };
}

/** Makes the grid and cuts out the mask. Refuses a generator or ends that do not fit those cells. */
export function layOut({ options, topology, size, mask, work }: Plan): Layout {
  const { rows, cols } = size;
  work.spend(size.cells * (mask ? STEPS.maskPlace : STEPS.visitCell));
  if (cols === 1 && !isConnected(new Grid(topology, size))) {
    throw conflict("cols", cols, `with shape ${topology.shape}: ${rows} such cells in one column do not all touch`);
  }
  const { grid, option, ownEnds, hidden } = mask?.cutOut(topology, size, work) ?? { grid: new Grid(topology, size) };
  checkFit(options.algo, grid);
  locateEnds(grid, options);
  const outline = { rows, ...(topology.dimensions.length > 1 && { cols }), ...option };
  return { options, grid, ownEnds, hidden, outline, work };
}

/** `layOut` for a caller that has no seed yet. It also refuses a `goalDistance` that no maze on these cells can have. */
export function checkLayout(plan: Plan): Layout {
  const layout = layOut(plan);
  const { goalDistance = 0 } = plan.options;
  const { cellCount } = layout.grid;
  if (goalDistance >= cellCount) {
    throw badValue("goalDistance", goalDistance, `must be less than the number of cells, ${cellCount}.`);
  }
  return layout;
}

function isConnected(grid: Grid): boolean {
  return breadthFirst(grid, grid.exits, [0]).order.length === grid.cellCount;
}
