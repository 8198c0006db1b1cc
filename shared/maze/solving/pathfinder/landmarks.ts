import { type Metric, metricOf } from "../goals.ts";
import { flood } from "./flood.ts";
import type { MoveTable } from "./move-table.ts";

const MOST_LANDMARKS = 8;
/** A very large maze gets fewer landmarks, so that their costs fit in this many numbers. */
const MOST_COSTS = 2 ** 25;

/** Among cells of equal f, this puts first the one nearest the goal, even where rounding has made their f differ. */
const TIE_BREAKER = 1 + 2 ** -36;

/**
 * A heuristic that knows the walls. By the triangle inequality, a goal that is farther from a landmark than a cell is
 * lies at least the difference away. Each region has its own landmarks, and since regions never meet they share a table.
 */
export class Landmarks {
  private readonly table: MoveTable;
  private readonly metric: Metric;
  private readonly count: number;
  /** From each landmark, at `cell * count + landmark`, so that a cell's costs lie together in memory. */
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
    let dearest = 0;
    for (let landmark = 0; landmark < this.count; landmark++) {
      const costs = flood(table, landmark === 0 ? table.lastCells() : this.farthestCells(nearest));
      for (let cell = 0; cell < size; cell++) {
        const cost = table.moves[cell] ? costs[cell] : 0;
        this.costs[cell * this.count + landmark] = cost;
        nearest[cell] = Math.min(nearest[cell], cost);
        dearest = Math.max(dearest, cost);
      }
    }
    // Each move may have been rounded by the last bit of the dearest sum, and h must not gain by that.
    this.factor = TIE_BREAKER / (1 + dearest * Number.EPSILON);
  }

  aimAt(goal: number): void {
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
   * How much more a way from the cell to the goal costs than the same way back. With it, a bound on the way back is one on
   * the way there. Where diagonals multiply costs, it is not known.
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
