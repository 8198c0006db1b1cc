import { breadthFirst } from "../model/breadth-first.ts";
import type { Cell } from "../model/cell.ts";
import { Grid } from "../model/grid.ts";
import { hasSide } from "../model/sides.ts";
import { DistanceField } from "./distance-field.ts";
import { Movement } from "./movement.ts";

/** With more goals than this, one search of the grid costs less than measuring to each goal from each cell. */
const FEW_GOALS = 16;

/** The cost of a path if there were no walls, masks or costly cells. */
export interface Metric {
  between(x: number, y: number, toX: number, toY: number): number;
  /** For each cell, that cost to the nearest goal. */
  toNearest(goals: readonly number[]): ArrayLike<number>;
}

/** The goal test and the heuristic of a maze search. h is the metric's cost to the nearest goal. */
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

/** The metric without diagonal moves. */
export function manhattan(grid: Grid): Metric {
  const { distance, measuresByRows, weave } = grid.topology;
  return {
    between: distance,
    toNearest(goals) {
      if (weave) return movesWithTunnels(new Grid(weave.flat, grid), goals);
      const whole = grid.whole();
      const rowOf = (y: number): number[] => Array.from({ length: grid.rowLength(y) }, (_, x) => grid.rowStart(y) + x);
      const sources = measuresByRows ? [...new Set(goals.map((goal) => grid.rowOf(goal)))].flatMap(rowOf) : goals;
      return breadthFirst(whole, whole.exits, sources).distances;
    },
  };
}

/** For woven mazes: the moves to the nearest goal if every move could pass under a cell, and so cover two. */
function movesWithTunnels(flat: Grid, goals: readonly number[]): Int32Array {
  // Moves 0 to 3 are the sides, and 4 to 7 go two cells in the same directions.
  const neighbour = (cell: number, move: number): number => {
    const next = flat.neighbour(cell, move & 3);
    return move >= 4 && hasSide(flat.exits[next], move & 3) ? flat.neighbour(next, move & 3) : next;
  };
  const moves = flat.exits.map((sides) => sides | (sides << 4));
  return breadthFirst({ size: flat.size, cellCount: flat.cellCount, neighbour }, moves, goals).distances;
}

/** The metric with diagonal moves. */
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
