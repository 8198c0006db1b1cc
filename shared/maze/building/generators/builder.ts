import type { Random } from "../../../random.ts";
import type { Recording } from "../../../recording.ts";
import type { Grid } from "../../model/grid.ts";
import { countSides, firstSide, nthSide } from "../../model/sides.ts";
import type { Numbering } from "../../model/topology/topology.ts";
import type { StepBudget } from "./random-walk.ts";

/**
 * The events of a recorded build. `visited` is a move that opens nothing; the others have the side as
 * their detail. `walked` is a move of a loop-erased walk, out of its cell by that side.
 * `crossed` makes a crossing of its cell, ahead of the `carved` that goes under it; `uncrossed` makes it plain again, with
 * its open sides as the detail; and `removed` takes a cell away.
 * A record that begins with `walled` is of an algorithm that begins with no walls.
 */
export const BuildEvent = {
  carved: 0,
  visited: 1,
  walled: 2,
  walked: 3,
  crossed: 4,
  uncrossed: 5,
  removed: 6,
} as const;
export type BuildRecording = Recording<(typeof BuildEvent)[keyof typeof BuildEvent]>;

/** A maze under construction. It begins with every wall standing. */
export class Builder {
  readonly grid: Grid;
  readonly random: Random;
  readonly budget: StepBudget;
  /** For each cell, its open sides. A cell counts as visited once it has one. */
  readonly open: Uint8Array;
  readonly recording: BuildRecording | undefined;
  private readonly numbering: Numbering;

  constructor(grid: Grid, random: Random, budget: StepBudget, recording?: BuildRecording) {
    this.grid = grid;
    this.numbering = grid.numbering;
    this.random = random;
    this.budget = budget;
    this.open = new Uint8Array(grid.size);
    this.recording = recording;
  }

  /** Opens a wall, and returns the cell behind it. */
  carve(cell: number, side: number): number {
    const { numbering, open } = this;
    const behind = numbering.neighbour(cell, side);
    open[cell] |= 1 << side;
    open[behind] |= 1 << numbering.opposite(cell, side);
    this.recording?.add(BuildEvent.carved, cell, side);
    return behind;
  }

  /** Tells a replay where the algorithm is. */
  visit(cell: number): void {
    this.recording?.add(BuildEvent.visited, cell);
  }

  randomCell(): number {
    for (;;) {
      const cell = this.random.below(this.grid.size);
      if (this.grid.present[cell]) return cell;
    }
  }

  /** One of a set of sides. Nothing is drawn where there is no choice. */
  randomSide(sides: number): number {
    if ((sides & (sides - 1)) === 0) return firstSide(sides);
    return nthSide(sides, this.random.below(countSides(sides)));
  }

  /** The sides of a cell that lead to an unvisited one. */
  unvisitedSides(cell: number): number {
    const { grid, numbering, open } = this;
    let sides = 0;
    for (let rest = grid.exits[cell] & ~open[cell]; rest; rest &= rest - 1) {
      const side = firstSide(rest);
      // 1 if the neighbour's byte is 0. A branch here would be guessed wrong half of the time.
      sides |= ((open[numbering.neighbour(cell, side)] - 1) >>> 31) << side;
    }
    return sides;
  }
}
