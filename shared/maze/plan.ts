import { InputError } from "../input-error.ts";
import { readOptions, refuseGiven } from "../options/read.ts";
import { settleSize } from "../options/size.ts";
import { type Ceiling, type CheckedSize, checkSize, LIBRARY_CEILING } from "./ceiling.ts";
import { checkEnds } from "./ends.ts";
import { checkFit } from "./generators/index.ts";
import { StepBudget } from "./generators/step-budget.ts";
import type { Grid } from "./grid.ts";
import { checkLegible, chooseStencil, cutOut, fitStencil } from "./masks/index.ts";
import { findIslands } from "./masks/islands.ts";
import type { Stencil } from "./masks/stencil.ts";
import { type CheckedMazeOptions, DEFAULT_SIZE, type MazeOptions, mazeOptions } from "./options.ts";
import { shapes } from "./shapes/index.ts";
import type { Shape } from "./shapes/shape.ts";

export interface Layout {
  grid: Grid;
  /** The options that give this grid again. */
  outline: Pick<MazeOptions, "rows" | "cols" | "mask" | "maskText">;
}

/** Checked options, and the size that they come to. Making a plan is cheap however large the maze: no cells exist until `layOut`. */
export class Plan {
  readonly options: CheckedMazeOptions;
  readonly size: CheckedSize;
  readonly budget: StepBudget;
  private readonly shape: Shape;
  private readonly stencil: Stencil | undefined;
  private layout: Layout | undefined;

  constructor(given: unknown, ceiling: Ceiling = LIBRARY_CEILING) {
    const options = readOptions(mazeOptions, given);
    refuseUnused(options);
    this.options = options;
    this.budget = new StepBudget(ceiling);
    this.shape = shapes[options.shape];
    this.stencil = chooseStencil(options);
    const size = this.stencil ? fitStencil(this.stencil, this.shape, options) : settleSize(options, DEFAULT_SIZE);
    this.size = this.shape.rings?.(size.rows, ceiling) ?? checkSize(size, ceiling);
    if (this.stencil) checkLegible(this.stencil, this.shape, size);
  }

  /** Lays the cells out, once, and refuses the options that do not suit them. */
  layOut(): Layout {
    if (this.layout) return this.layout;
    const { options, shape, size, stencil } = this;
    if (size.cols === 1 && findIslands(shape.grid(size)).length > 1) {
      throw new InputError(`cols is 1, and ${size.rows} cells of shape ${shape.name} in one column do not all touch.`);
    }
    const layout = stencil
      ? cutOut(stencil, shape, size, options.islands)
      : { grid: shape.grid(size), outline: { rows: size.rows, ...(!shape.rings && { cols: size.cols }) } };
    checkFit(options.algo, layout.grid);
    checkEnds(layout.grid, options);
    this.layout = layout;
    return layout;
  }
}

/** A default is let by, since a form or a page may well send every option. */
function refuseUnused({ algo, shape, cols, mask, maskText, islands, pick }: CheckedMazeOptions): void {
  if (shapes[shape].rings) refuseGiven({ cols, mask, maskText }, `with shape ${shape}, whose rings rows or size gives`);
  if (mask !== undefined) refuseGiven({ maskText }, "with mask: give one of the two");
  if (islands !== mazeOptions.islands.default && (mask ?? maskText) === undefined)
    refuseGiven({ islands }, "without a mask");
  if (pick !== mazeOptions.pick.default && algo !== "growing-tree")
    refuseGiven({ pick }, `with algo ${algo}: it is for growing-tree`);
}
