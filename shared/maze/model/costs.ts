import { badValue, type InputError } from "../../errors.ts";
import { type Kind, passing } from "../../options/kinds.ts";
import { counted, quote } from "../../words.ts";
import type { Cell } from "./cell.ts";
import type { Grid } from "./grid.ts";

/** What it costs to enter a cell, from 1: as `costs[y][x]`, or as a function of the cell. */
export type Costs = readonly ArrayLike<number | null | undefined>[] | ((cell: Cell) => number);

/** What it costs to enter the cell with this number. */
export type CostOf = (cell: number) => number;

/** The costliest path through the largest maze must still add up to a finite number. */
const HIGHEST_COST = 1e300;

export const costsKind: Kind<Costs> = passing(
  (costs) => Array.isArray(costs) || typeof costs === "function",
  "rows of numbers, or a function of a cell",
);

export function isCost(value: unknown): value is number {
  return typeof value === "number" && value >= 1 && value <= HIGHEST_COST;
}

/** Rows are checked at once. A function is called, and its result checked, only for the cells that a search reaches. */
export function readCosts(grid: Grid, costs: Costs): CostOf {
  if (typeof costs === "function") {
    return (cell) => {
      const cost = costs(grid.placeOf(cell));
      if (isCost(cost)) return cost;
      throw badCost(grid.placeOf(cell), cost);
    };
  }
  checkRows(grid, costs);
  return (cell) => {
    const y = grid.rowOf(cell);
    return costs[y][cell - grid.rowStart(y)] as number;
  };
}

/** Every cell's cost in an array, or undefined if all are 1. */
export function tabulateCosts(grid: Grid, costOf: CostOf): Float64Array | undefined {
  const costs = new Float64Array(grid.size).fill(1);
  for (let cell = 0; cell < grid.size; cell++) if (grid.present[cell]) costs[cell] = costOf(cell);
  return costs.some((cost) => cost !== 1) ? costs : undefined;
}

function checkRows(grid: Grid, rows: Extract<Costs, readonly unknown[]>): void {
  if (rows.length !== grid.rows) {
    throw badValue("costs", undefined, `must have ${counted(grid.rows, "row")}, as the maze has, not ${rows.length}.`);
  }
  for (let y = 0; y < grid.rows; y++) {
    const row = rows[y];
    if (typeof row?.length !== "number" || row.length > grid.cols) {
      const fault = `must have rows of ${counted(grid.cols, "number")}, and row ${y} is ${quote(row)}.`;
      throw badValue("costs", undefined, fault);
    }
    for (let x = 0, cell = grid.rowStart(y); x < grid.cols; x++, cell++) {
      if (grid.present[cell] && !isCost(row[x])) throw badCost([x, y], row[x]);
    }
  }
}

function badCost(cell: Cell, cost: unknown): InputError {
  if (Number.isFinite(cost) && (cost as number) > HIGHEST_COST) {
    return badValue("costs", cost, `must be at most ${HIGHEST_COST}, and is ${cost} at ${cell}.`);
  }
  const advice = cost === Infinity || cost === 0 ? " To keep out of a cell, list it in blocked." : "";
  return badValue("costs", cost, `must be finite numbers of 1 or more, and is ${quote(cost)} at ${cell}.${advice}`);
}
