import { tooLarge } from "../../../errors.ts";
import type { Ceiling } from "../../model/ceiling.ts";
import type { Grid } from "../../model/grid.ts";

/** Enough for a corridor of 4,096 cells, which is the thinnest grid without a mask. */
const SLACK = 2 ** 28;

/**
 * The steps that the random walks of one request may take. A walk covers a plump grid of n cells in
 * about n log² n steps but a corridor in about n², so each maze brings an allowance of the first
 * kind, and all share one slack for the second.
 */
export class StepBudget {
  private left: number;

  /** A server that takes only small mazes has little time, and gets little slack. */
  constructor({ cells }: Ceiling) {
    this.left = Math.min(SLACK, (cells * cells) / 8);
  }

  allowFor({ cellCount }: Grid): void {
    const log = 32 - Math.clz32(cellCount);
    this.left += 4 * cellCount * log * log;
  }

  spend(steps: number): void {
    this.left -= steps;
    if (this.left >= 0) return;
    throw tooLarge(
      "This outline is too long and thin for the random walks of aldous-broder and wilson. Use another algo, such as backtracker.",
      "algo",
    );
  }
}

/**
 * A random walk takes its steps from the bits of one draw after another. A step through the border
 * stays where it is, which leaves the real steps equally likely.
 */
export function stepsInADraw({ topology }: Grid): { steps: number; width: number; mask: number } {
  const width = 32 - Math.clz32(topology.sides.length - 1);
  return { steps: Math.floor(32 / width), width, mask: (1 << width) - 1 };
}
