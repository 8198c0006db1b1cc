import { InputError } from "../errors.ts";
import { callback, oneOf } from "../options/kinds.ts";
import { type Checked, type Given, type OptionSet, readOptions } from "../options/read.ts";
import { type Solved, toAnswer, type Unsolved } from "../search/answer.ts";
import { type Observer, type OnExpand, observerFor } from "../search/observer.ts";
import { checkWeight, limitOptions, partialOption, searchKind } from "../search/options.ts";
import type { Path } from "../search/search.ts";
import { searchSpace } from "../search/space-search.ts";
import { StateTable } from "../search/state-table.ts";
import type { Cell } from "./cell.ts";
import { type MazeData, withEnds } from "./data.ts";
import { type Grid, NO_CELL } from "./grid.ts";
import { dataOf, type Maze } from "./maze.ts";
import { endOptions } from "./options.ts";
import { MazeSpace } from "./space.ts";
import type { StoredMaze } from "./stored.ts";

export const mazeSearchOptions = {
  ...limitOptions,
  search: { ...searchKind(), default: "astar" },
  heuristic: { ...oneOf(["manhattan"]), default: "manhattan" },
  ...partialOption,
} satisfies OptionSet;

const solveOptions = { ...endOptions, ...mazeSearchOptions, onExpand: callback<OnExpand<Cell>>() };

export type SolveMazeOptions = Given<typeof solveOptions>;

type WithCost = Solved<string, { path: Cell[] }> & { heuristic: string };
type WithoutSolution = Unsolved<string, { path: Cell[] }> & { heuristic: string };

/** What a search of a maze gives. A `path` lists its cells, both ends included. */
export type MazeResult = WithCost | WithoutSolution;

/** The same as a drawing takes it, where a stored answer need not have `cost`. */
export type MazeAnswer = (Omit<WithCost, "cost"> & { cost?: number }) | WithoutSolution;

export type CheckedSearchOptions = Checked<typeof mazeSearchOptions>;

/** Searches of one grid share a table, so that a short one need not allocate for all of it. */
const tables = new WeakMap<Grid, StateTable>();

/**
 * Finds a path from the start to the nearest goal, within the limits given.
 *
 * @example
 * const answer = solveMaze(generateMaze({ seed: 1 }), { maxG: 200 });
 * if (answer.status === "solved") console.log(answer.moves.join(" "));
 */
export function solveMaze(maze: Maze | StoredMaze, options?: SolveMazeOptions): MazeResult {
  const data = dataOf(maze);
  const checked = readOptions(solveOptions, options);
  const observer = observerFor(checked.onExpand, (cell: number) => data.grid.placeOf(cell));
  return searchMaze(withEnds(data, checked), checked, observer);
}

/** Searches between a maze's own ends. */
export function searchMaze(maze: MazeData, options: CheckedSearchOptions, observer?: Observer<number>): MazeResult {
  checkWeight(options);
  checkHasEnds(maze);
  const { grid } = maze;
  const { search, heuristic } = options;
  const table = tables.get(grid) ?? new StateTable();
  // It is lent out, since a user's callback may search the same maze meanwhile.
  tables.delete(grid);
  const outcome = searchSpace(new MazeSpace(maze), options, table, observer).finish();
  // A search this long could as well have made its own, and its path may need the memory.
  if (outcome.stats.expanded > grid.size / 4) table.release();
  tables.set(grid, table);
  return toAnswer(outcome, { search, heuristic }, (path) => describePath(maze, path));
}

function checkHasEnds({ start, goals }: MazeData): void {
  const missing = [...(start === NO_CELL ? ["start"] : []), ...(goals.length === 0 ? ["goal"] : [])];
  if (missing.length === 0) return;
  const message = `This maze has no ${missing.join(" or ")} of its own: give ${missing.join(" and ")} as x,y.`;
  throw new InputError(message, { option: missing[0] });
}

function describePath(
  { grid, open }: MazeData,
  { states: cells, cost }: Path<number>,
): { cost: number; moves: string[]; path: Cell[] } {
  const moves = new Array<string>(cells.length - 1);
  const path = new Array<Cell>(cells.length);
  for (let i = 0; i < cells.length; i++) {
    path[i] = grid.placeOf(cells[i]);
    if (i > 0) moves[i - 1] = grid.topology.sides[grid.sideTo(cells[i - 1], cells[i], open[cells[i - 1]])];
  }
  return { cost, moves, path };
}
