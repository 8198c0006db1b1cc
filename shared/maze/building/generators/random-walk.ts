import { tooLarge } from "../../../errors.ts";
import type { WorkBudget } from "../../../work-budget.ts";
import type { Grid } from "../../model/grid.ts";

/** Enough for a corridor of 4,096 cells, which is the thinnest grid without a mask. */
const SLACK = 2 ** 28;

/**
 * Stops a random walk that would not end in good time. A walk covers a square grid of n cells in about n log² n steps, but a
 * corridor in about n². So it may take the first, and SLACK more for thin outlines.
 */
export class WalkLimit {
  private readonly work: WorkBudget;
  private left: number;

  constructor({ cellCount }: Grid, work: WorkBudget) {
    const log = 32 - Math.clz32(cellCount);
    this.left = 4 * cellCount * log * log + SLACK;
    this.work = work;
  }

  spend(steps: number): void {
    this.work.spend(steps);
    this.left -= steps;
    if (this.left >= 0) return;
    throw tooLarge(
      "This outline is too long and thin for the random walks of aldous-broder and wilson. Use another algo, such as backtracker.",
      "algo",
    );
  }
}

/**
 * A random walk takes several steps from each 32-bit random number: `steps` of them, of `width` bits each.
 * A step that would leave the grid is skipped, so the possible steps stay equally likely.
 */
export function stepsPerRandomNumber({ topology }: Grid): { steps: number; width: number; mask: number } {
  const width = 32 - Math.clz32(topology.sides.length - 1);
  return { steps: Math.floor(32 / width), width, mask: (1 << width) - 1 };
}
