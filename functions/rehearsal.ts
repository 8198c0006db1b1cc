// Writers and searches check their options as they work. To have their verdict before a seed is chosen, a job is
// tried on a miniature, and what depends on the size is checked against the real layout.
import { badValue } from "../shared/errors.ts";
import { planMaze } from "../shared/maze/building/generate.ts";
import { type Layout, layOut, type Plan } from "../shared/maze/building/plan.ts";
import { mazeOptions } from "../shared/maze/options.ts";
import { readOptions } from "../shared/options/read.ts";

/** The fewest cells on a side that every shape and wrap takes. */
const MINIATURE_SIZE = 3;

/** A tiny maze of the same kind. It has no weave, since the seed decides whether there are crossings. */
export function miniatureOf({ options: { shape, wrap } }: Plan): Plan {
  return planMaze(readOptions(mazeOptions, { shape, wrap, size: MINIATURE_SIZE, seed: "0" }));
}

/** Refuses the outlines and ends that no seed can mend. */
export function rehearseLayout(plan: Plan): Layout {
  const layout = layOut(plan);
  const { goalDistance = 0 } = plan.options;
  const { cellCount } = layout.grid;
  if (goalDistance >= cellCount) {
    throw badValue("goalDistance", goalDistance, `must be less than the number of cells, ${cellCount}.`);
  }
  return layout;
}
