import { InputError } from "../errors.ts";
import { oneOf } from "../options/kinds.ts";
import { type Checked, type Given, type OptionSet, readOptions } from "../options/read.ts";
import { type Answer, toAnswer } from "../search/answer.ts";
import { AStar, type SearchRecording } from "../search/astar.ts";
import { BEST_FIRST_ORDERS, checkWeight, limitOptions } from "../search/options.ts";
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
  search: {
    ...oneOf(BEST_FIRST_ORDERS),
    default: "astar",
  },
  heuristic: {
    ...oneOf(["manhattan"]),
    default: "manhattan",
  },
} satisfies OptionSet;

const solveOptions = { ...endOptions, ...mazeSearchOptions };

export type SolveMazeOptions = Given<typeof solveOptions>;

/** A solution's `path` lists its cells, both ends included. */
export type MazeAnswer = Answer<string, { path: Cell[] }>;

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
export function solveMaze(maze: Maze | StoredMaze, options?: SolveMazeOptions): MazeAnswer {
  const data = dataOf(maze);
  const checked = readOptions(solveOptions, options);
  return searchMaze(withEnds(data, checked), checked);
}

/** Searches between a maze's own ends, and records the steps if a recording is given. */
export function searchMaze(maze: MazeData, options: CheckedSearchOptions, recording?: SearchRecording): MazeAnswer {
  checkWeight(options);
  checkHasEnds(maze);
  const { grid } = maze;
  const table = tables.get(grid) ?? new StateTable();
  tables.set(grid, table);
  const outcome = new AStar(new MazeSpace(maze), options, table, recording).finish();
  // A search this long could as well have made its own, and its path may need the memory.
  if (outcome.stats.expanded > grid.size / 4) table.release();
  return toAnswer(outcome, options, (cells) => describePath(maze, cells));
}

function checkHasEnds({ start, goals }: MazeData): void {
  const missing = [...(start === NO_CELL ? ["start"] : []), ...(goals.length === 0 ? ["goal"] : [])];
  if (missing.length === 0) return;
  const message = `This maze has no ${missing.join(" or ")} of its own: give ${missing.join(" and ")} as x,y.`;
  throw new InputError(message, { option: missing[0] });
}

function describePath({ grid, open }: MazeData, cells: Int32Array): { moves: string[]; path: Cell[] } {
  const moves = new Array<string>(cells.length - 1);
  const path = new Array<Cell>(cells.length);
  for (let i = 0; i < cells.length; i++) {
    path[i] = grid.placeOf(cells[i]);
    if (i > 0) moves[i - 1] = grid.topology.sides[grid.sideTo(cells[i - 1], cells[i], open[cells[i - 1]])];
  }
  return { moves, path };
}
