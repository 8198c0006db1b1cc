import { type Metric, metricOf } from "../goals.ts";
import { flood } from "./flood.ts";
import type { MoveTable } from "./move-table.ts";

const MOST_LANDMARKS = 8;
/** A very large maze gets fewer landmarks, so that their costs fit in this many numbers. */
const MOST_COSTS = 2 ** 25;

/**
 * Inflates h very slightly, so that among cells of equal f, give or take rounding, the one nearest the goal comes
 * first.
 */
const TIE_BREAKER = 1 + 2 ** -36;

/**
 * The landmark (ALT) heuristic. With the exact costs from a landmark L to every cell, the triangle inequality gives:
 *
 *     cost(cell, goal) >= cost(L, goal) - cost(L, cell)
 *
 * Each connected region has its own landmarks. Regions do not overlap, so they share one table.
 */
export class Landmarks {
  private readonly table: MoveTable;
  private readonly metric: Metric;
  private readonly count: number;
  /** The cost from each landmark, at `cell * count + landmark`, so that a cell's costs are adjacent in memory. */
  private readonly costs: Float64Array;
  private readonly factor: number;
  private goal = 0;
  private goalX = 0;
  private goalY = 0;

  constructor(table: MoveTable) {
    const { size } = table.grid;
    this.table = table;
    this.metric = metricOf(table);
    this.count = Math.max(1, Math.min(MOST_LANDMARKS, Math.floor(MOST_COSTS / size)));
    this.costs = new Float64Array(size * this.count);

    // Each landmark is the cell farthest from those before it. The first is a region's last cell, which lies on its rim.
    const nearest = new Float64Array(size).fill(Infinity);
    let highestCost = 0;
    for (let landmark = 0; landmark < this.count; landmark++) {
      const costs = flood(table, landmark === 0 ? table.lastCells() : this.farthestCells(nearest));
      for (let cell = 0; cell < size; cell++) {
        const cost = table.moves[cell] ? costs[cell] : 0;
        this.costs[cell * this.count + landmark] = cost;
        nearest[cell] = Math.min(nearest[cell], cost);
        highestCost = Math.max(highestCost, cost);
      }
    }
    // Shrink h by the worst rounding error of a move, so that rounding cannot make it overestimate.
    this.factor = TIE_BREAKER / (1 + highestCost * Number.EPSILON);
  }

  setGoal(goal: number): void {
    this.goal = goal;
    [this.goalX, this.goalY] = this.table.grid.placeOf(goal);
  }

  estimate(cell: number): number {
    const { costs, count, goal } = this;
    const { grid } = this.table;
    const y = grid.rowOf(cell);
    const reversal = this.costOfReversal(cell);
    let bound = this.metric.between(cell - grid.rowStart(y), y, this.goalX, this.goalY);
    for (let landmark = 0; landmark < count; landmark++) {
      const difference = costs[goal * count + landmark] - costs[cell * count + landmark];
      bound = Math.max(bound, difference, reversal - difference);
    }
    return bound * this.factor;
  }

  /**
   * cost(cell, goal) - cost(goal, cell). They differ because a move pays for the cell that it enters. With both costs
   * and diagonals the difference is unknown, and -Infinity disables the bound that uses it.
   */
  private costOfReversal(cell: number): number {
    const { costOf, diagonal } = this.table;
    if (!costOf) return 0;
    return diagonal ? -Infinity : costOf(this.goal) - costOf(cell);
  }

  /** In each region, the cell with the highest cost. */
  private farthestCells(costs: Float64Array): number[] {
    const { moves, regions } = this.table;
    const farthest = new Map<number, number>();
    for (let cell = 0; cell < moves.length; cell++) {
      if (!moves[cell]) continue;
      const region = regions.rootOf(cell);
      const best = farthest.get(region);
      if (best === undefined || costs[cell] > costs[best]) farthest.set(region, cell);
    }
    return [...farthest.values()];
  }
}
