import { tooLarge } from "./errors.ts";

/**
 * The work that one request may do, counted in steps. A step is about what one move of a random walk costs: 5 ns or so.
 * Whatever builds a maze pays for its cells, and every loop whose time is not linear in the cells pays as it goes.
 * Steps are counted, and not time, so equal requests get equal answers. Only a server sets a limit.
 */
export class WorkBudget {
  private left: number;

  constructor(limit = Infinity) {
    this.left = limit;
  }

  get isExhausted(): boolean {
    return this.left < 0;
  }

  spend(steps: number): void {
    this.left -= steps;
    if (this.left >= 0) return;
    throw tooLarge(
      "This needs more work than the server does for one request. Ask for fewer or smaller mazes, or for plainer ones. The library and the command line have no such limit.",
    );
  }
}

/** What some common kinds of work cost, in steps. */
export const STEPS = {
  /** Each cell of a breadth-first search, or of any other simple pass over the grid. */
  visitCell: 6,
  /** Each cell of a plain maze, with its ends. */
  buildCell: 30,
  /** Each cell again, for each of `weave`, `rooms`, `braid` and `sparse`. */
  alterCell: 25,
  /** Each cell again, for each attempt to give an expert maze its traps. */
  trapCell: 80,
  /** Each place that is tested against a mask. */
  maskPlace: 60,
  /** Each cell of each attempt at a `reveal` maze. */
  revealCell: 500,
};
