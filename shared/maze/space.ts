import type { Space } from "../search/astar.ts";
import { breadthFirst } from "./breadth-first.ts";
import type { Cell } from "./cell.ts";
import type { MazeData } from "./data.ts";
import type { Grid } from "./grid.ts";
import { firstSide } from "./sides.ts";

/** With more goals than this, one breadth-first search of the grid costs less than measuring to each goal from each cell. */
const FEW_GOALS = 16;

/** A maze as A* sees it: a state is a cell, and h is the moves to the nearest goal if there were no walls. */
export class MazeSpace implements Space {
  readonly start: number;
  readonly size: number;
  readonly hasSolution = false;
  private readonly grid: Grid;
  private readonly open: Uint8Array;
  private readonly goals: readonly number[];
  private readonly goalPlaces: Cell[];
  private readonly goalSet: Set<number> | undefined;
  private readonly estimates: Int32Array | undefined;

  constructor({ grid, open, start, goals }: MazeData) {
    this.start = start;
    this.size = grid.size;
    this.grid = grid;
    this.open = open;
    this.goals = goals;
    this.goalPlaces = goals.length > FEW_GOALS ? [] : goals.map((goal) => grid.placeOf(goal));
    this.estimates = goals.length > FEW_GOALS ? estimateAll(grid.whole(), goals) : undefined;
    this.goalSet = this.estimates && new Set(goals);
  }

  isGoal(cell: number): boolean {
    if (this.goalSet) return this.goalSet.has(cell);
    for (const goal of this.goals) if (goal === cell) return true;
    return false;
  }

  estimate(cell: number): number {
    if (this.estimates) return this.estimates[cell];
    const { grid, goalPlaces } = this;
    const y = grid.rowOf(cell);
    const x = cell - grid.rowStart(y);
    let nearest = grid.size;
    for (const goal of goalPlaces) nearest = Math.min(nearest, grid.topology.distance(x, y, goal[0], goal[1]));
    return nearest;
  }

  successors(cell: number, into: Int32Array): number {
    let count = 0;
    for (let rest = this.open[cell]; rest; rest &= rest - 1) into[count++] = this.grid.neighbour(cell, firstSide(rest));
    return count;
  }
}

/** What the topology's `distance` gives from each cell to the nearest goal. */
function estimateAll(whole: Grid, goals: readonly number[]): Int32Array {
  const rowOf = (y: number): number[] => Array.from({ length: whole.rowLength(y) }, (_, x) => whole.rowStart(y) + x);
  const sources = whole.topology.measuresByRows
    ? [...new Set(goals.map((goal) => whole.rowOf(goal)))].flatMap(rowOf)
    : goals;
  return breadthFirst(whole, whole.exits, sources).distances;
}
