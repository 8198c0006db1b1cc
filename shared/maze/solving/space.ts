// Adapts a maze to `AStar` and `BestFirst`. A state is a cell number.

import type { Space } from "../../search/astar.ts";
import type { Frontier, Graph } from "../../search/best-first.ts";
import type { MazeData } from "../model/data.ts";
import type { Ends } from "../model/ends.ts";
import { firstSide } from "../model/sides.ts";
import { Goals, manhattan, metricOf } from "./goals.ts";
import type { Movement } from "./movement.ts";

/** A maze with plain moves: through open sides, at a cost of 1 each. */
export class MazeSpace extends Goals implements Space {
  readonly start: number;
  readonly size: number;
  readonly hasSolution = false;
  readonly isConsistent = true;
  private readonly open: Uint8Array;

  constructor({ grid, open, start, goals }: MazeData) {
    super(grid, goals, manhattan(grid));
    this.start = start;
    this.size = grid.size;
    this.open = open;
  }

  successors(cell: number, into: Int32Array): number {
    let count = 0;
    for (let rest = this.open[cell]; rest; rest &= rest - 1) into[count++] = this.grid.neighbour(cell, firstSide(rest));
    return count;
  }
}

/** A maze with costs, diagonals, blocked cells or another heuristic. */
export class MazeGraph extends Goals implements Graph<number> {
  readonly start: number;
  readonly hasSolution = false;
  private readonly movement: Movement;

  constructor(movement: Movement, { start, goals }: Ends, estimate?: (cell: number) => number) {
    super(movement.grid, goals, metricOf(movement));
    this.start = start;
    this.movement = movement;
    if (estimate) this.estimate = estimate;
  }

  numberOf(cell: number): number {
    return cell;
  }

  expand(cell: number, frontier: Frontier<number, never>): boolean {
    const { movement } = this;
    for (let rest = movement.movesFrom(cell); rest; rest &= rest - 1) {
      const next = movement.target(cell, firstSide(rest));
      frontier.reach(next, movement.cost(firstSide(rest), next));
    }
    return true;
  }
}
