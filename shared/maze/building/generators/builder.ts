import type { Random } from "../../../random.ts";
import type { Recording } from "../../../recording.ts";
import type { WorkBudget } from "../../../work-budget.ts";
import type { Grid } from "../../model/grid.ts";
import { Regions } from "../../model/regions.ts";
import { countSides, firstSide, nthSide } from "../../model/sides.ts";
import type { Numbering } from "../../model/topology/topology.ts";
import { WalkLimit } from "./random-walk.ts";

/**
 * What a generator records for a replay. Each event has a cell, and most have a side.
 * If the first event is `walled`, the algorithm begins with no walls standing.
 */
export const BuildEvent = {
  /** A wall is opened. */
  carved: 0,
  /** The algorithm moves to the cell, and changes nothing. */
  visited: 1,
  /** A wall is put up. */
  walled: 2,
  /** A loop-erased walk leaves the cell by this side. */
  walked: 3,
  /** The cell becomes a crossing. The next `carved` goes under it. */
  crossed: 4,
  /** A crossing becomes a plain cell. In place of a side, the event has the cell's open sides. */
  uncrossed: 5,
  /** `sparse` removes the cell. */
  removed: 6,
} as const;
export type BuildRecording = Recording<(typeof BuildEvent)[keyof typeof BuildEvent]>;

/** A maze under construction. It begins with every wall standing. */
export class Builder {
  readonly grid: Grid;
  readonly random: Random;
  readonly work: WorkBudget;
  readonly walkLimit: WalkLimit;
  /** For each cell, its open sides. A cell counts as visited once it has one. */
  readonly open: Uint8Array;
  readonly recording: BuildRecording | undefined;
  private readonly numbering: Numbering;

  constructor(grid: Grid, random: Random, work: WorkBudget, recording?: BuildRecording) {
    this.grid = grid;
    this.numbering = grid.numbering;
    this.random = random;
    this.work = work;
    this.walkLimit = new WalkLimit(grid, work);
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

  /** A random one of `sides`. If there is only one, it uses no random number. */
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
      // 1 if the neighbour's byte is 0. This avoids a branch, which the CPU would mispredict half of the time.
      sides |= ((open[numbering.neighbour(cell, side)] - 1) >>> 31) << side;
    }
    return sides;
  }
}

/** A wall as one integer, for typed arrays. `wall >> 3` is its cell, and `wall & 7` its side. */
export function packWall(cell: number, side: number): number {
  return (cell << 3) | side;
}

/** Opens walls, but never one that would close a loop. */
export class Joiner {
  readonly regions: Regions;
  private readonly builder: Builder;

  constructor(builder: Builder) {
    this.regions = new Regions(builder.grid);
    this.builder = builder;
  }

  join(cell: number, side: number): void {
    const { builder } = this;
    if (this.regions.join(cell, builder.grid.neighbour(cell, side))) builder.carve(cell, side);
  }
}
