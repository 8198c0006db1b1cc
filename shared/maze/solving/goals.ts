import { breadthFirst, UNREACHED } from "../model/breadth-first.ts";
import type { Cell } from "../model/cell.ts";
import { Grid } from "../model/grid.ts";
import { firstSide, hasSide } from "../model/sides.ts";
import { DistanceField } from "./distance-field.ts";
import { Movement } from "./movement.ts";

/** With more goals than this, one search of the grid costs less than measuring to each goal from each cell. */
const FEW_GOALS = 16;

/** The cost of a path if there were no walls, masks or costly cells. */
export interface Metric {
  between(x: number, y: number, toX: number, toY: number): number;
  /** The same from each cell to the nearest goal. */
  toNearest(goals: readonly number[]): ArrayLike<number>;
}

/** The goals of a search, and h: the cost from a cell to the nearest of them, by a metric. */
export class Goals {
  protected readonly grid: Grid;
  private readonly metric: Metric;
  private readonly goals: readonly number[];
  private readonly places: Cell[];
  private readonly isGoalAt: Uint8Array | undefined;
  private readonly estimates: ArrayLike<number> | undefined;

  constructor(grid: Grid, goals: readonly number[], metric: Metric) {
    const areMany = goals.length > FEW_GOALS;
    this.grid = grid;
    this.metric = metric;
    this.goals = goals;
    this.places = areMany ? [] : goals.map((goal) => grid.placeOf(goal));
    this.estimates = areMany ? metric.toNearest(goals) : undefined;
    this.isGoalAt = areMany ? new Uint8Array(grid.size) : undefined;
    if (this.isGoalAt) for (const goal of goals) this.isGoalAt[goal] = 1;
  }

  isGoal(cell: number): boolean {
    if (this.isGoalAt) return this.isGoalAt[cell] === 1;
    for (const goal of this.goals) if (goal === cell) return true;
    return false;
  }

  estimate(cell: number): number {
    if (this.estimates) return this.estimates[cell];
    const { grid, metric, places } = this;
    const y = grid.rowOf(cell);
    const x = cell - grid.rowStart(y);
    let nearest = metric.between(x, y, places[0][0], places[0][1]);
    for (let i = 1; i < places.length; i++)
      nearest = Math.min(nearest, metric.between(x, y, places[i][0], places[i][1]));
    return nearest;
  }
}

export function metricOf({ grid, diagonal, diagonalCost }: Movement): Metric {
  return diagonal ? octile(grid, diagonalCost) : manhattan(grid);
}

/** For moves by sides. */
export function manhattan(grid: Grid): Metric {
  const { distance, measuresByRows, weave } = grid.topology;
  return {
    between: distance,
    toNearest(goals) {
      if (weave) return byLongStrides(new Grid(weave.flat, grid), goals);
      const whole = grid.whole();
      const rowOf = (y: number): number[] => Array.from({ length: grid.rowLength(y) }, (_, x) => grid.rowStart(y) + x);
      const sources = measuresByRows ? [...new Set(goals.map((goal) => grid.rowOf(goal)))].flatMap(rowOf) : goals;
      return breadthFirst(whole, whole.exits, sources).distances;
    },
  };
}

/** The moves to the nearest goal if any move might pass under a cell. */
function byLongStrides(whole: Grid, goals: readonly number[]): Int32Array {
  const moves = new Int32Array(whole.size).fill(UNREACHED);
  const queue: number[] = [];
  const reach = (cell: number, count: number): void => {
    if (moves[cell] !== UNREACHED) return;
    moves[cell] = count;
    queue.push(cell);
  };
  for (const goal of goals) reach(goal, 0);
  for (const cell of queue) {
    for (let rest = whole.exits[cell]; rest; rest &= rest - 1) {
      const side = firstSide(rest);
      const beside = whole.neighbour(cell, side);
      reach(beside, moves[cell] + 1);
      if (hasSide(whole.exits[beside], side)) reach(whole.neighbour(beside, side), moves[cell] + 1);
    }
  }
  return moves;
}

/** For moves by sides and diagonals. */
function octile(grid: Grid, diagonalCost: number): Metric {
  const { distance } = grid.topology;
  return {
    between(x, y, toX, toY) {
      const dx = distance(x, 0, toX, 0);
      const dy = distance(0, y, 0, toY);
      return Math.max(dx, dy) + (diagonalCost - 1) * Math.min(dx, dy);
    },
    toNearest(goals) {
      const whole = grid.whole();
      const movement = new Movement({ grid: whole, open: whole.exits }, { diagonal: true, diagonalCost });
      const field = new DistanceField(movement, goals);
      return new Float64Array(grid.size).map((_, cell) => field.costTo(cell) as number);
    },
  };
}
