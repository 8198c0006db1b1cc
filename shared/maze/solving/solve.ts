import { checkConflicts } from "../../options/conflicts.ts";
import { callback } from "../../options/kinds.ts";
import { type Given, readOptions } from "../../options/read.ts";
import type { Answer, Outcome } from "../../search/answer.ts";
import { BestFirst } from "../../search/best-first.ts";
import { type Observer, type OnExpand, observerFor } from "../../search/observer.ts";
import type { Path } from "../../search/search.ts";
import { searchSpace } from "../../search/space-search.ts";
import { StateTable } from "../../search/state-table.ts";
import { type Traced, tracing } from "../../search/trace.ts";
import type { Cell } from "../model/cell.ts";
import { costsKind } from "../model/costs.ts";
import { type MazeData, withEnds } from "../model/data.ts";
import { dataOf } from "../model/data-of.ts";
import { missingEnds } from "../model/ends.ts";
import { type Grid, NO_CELL } from "../model/grid.ts";
import type { Maze } from "../model/maze.ts";
import type { StoredMaze } from "../model/stored.ts";
import { endOptions } from "../options.ts";
import { Movement } from "./movement.ts";
import { type CheckedSearchOptions, mazeAnswerOptions, mazeSearchOptions } from "./options.ts";
import { SearchResult } from "./search-result.ts";
import { MazeGraph, MazeSpace } from "./space.ts";

const solveOptions = { ...endOptions, ...mazeAnswerOptions, costs: costsKind, onExpand: callback<OnExpand<Cell>>() };

export type SolveMazeOptions = Given<typeof solveOptions>;

/** What a search of a maze gives. A `path` lists its cells, both ends included. */
export type MazeAnswer = Answer<string, { path: Cell[] }> & { heuristic: string } & Traced<Cell>;

/** With costs and `maxDepth` a cell can have many nodes. This many take about two gigabytes. */
const MOST_NODES = 2 ** 25;

/** Searches of one grid share a table, so that a short search does not allocate an entry for every cell. */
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
  const observer = observerFor(checked.onExpand, (cell: number) => data.grid.placeOf(cell));
  return searchMaze(withEnds(data, checked), checked, observer);
}

/** Searches between a maze's own ends. */
export function searchMaze(maze: MazeData, options: CheckedSearchOptions, observer?: Observer<number>): MazeAnswer {
  return findPath(maze, options, observer).toAnswer();
}

/** Like `searchMaze`, but leaves the path as cell numbers, which take far less memory than coordinates. */
export function findPath(maze: MazeData, options: CheckedSearchOptions, watcher?: Observer<number>): SearchResult {
  checkConflicts(mazeSearchOptions, options);
  const { grid } = maze;
  const movement = new Movement(maze, options);
  const method = { search: options.search, heuristic: options.diagonal ? "octile" : "manhattan" };
  checkHasEnds(maze);
  const { traced, observer } = tracing(options.trace, (cell: number) => grid.placeOf(cell), watcher);
  const table = tables.get(grid) ?? new StateTable();
  // Take the table out of the cache while it is in use, since a user's callback may search the same maze.
  tables.delete(grid);
  const search = movement.isPlain
    ? searchSpace(new MazeSpace(maze), options, table, observer)
    : new BestFirst(new MazeGraph(movement, maze), { mostNodes: MOST_NODES, ...options }, table, observer);
  const outcome: Outcome<Path<number>> = search.finish();
  // After a long search, allocating a new table is cheap by comparison, and the path may need the memory.
  if (outcome.stats.expanded > grid.size / 4) table.release();
  tables.set(grid, table);
  return new SearchResult(outcome, method, movement, traced);
}

function checkHasEnds({ start, goals }: MazeData): void {
  const missing = [...(start === NO_CELL ? ["start"] : []), ...(goals.length === 0 ? ["goal"] : [])];
  if (missing.length > 0) throw missingEnds(missing);
}
