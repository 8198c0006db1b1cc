import { checkConflicts } from "../../options/conflicts.ts";
import { callback } from "../../options/kinds.ts";
import { type Given, readOptions } from "../../options/read.ts";
import type { Answer, Outcome } from "../../search/answer.ts";
import { BestFirst } from "../../search/best-first.ts";
import { type CustomHeuristic, nameOf, orFunction } from "../../search/custom-heuristic.ts";
import type { MovePath } from "../../search/nodes.ts";
import { type Observer, type OnExpand, observerFor } from "../../search/observer.ts";
import { overestimateHint } from "../../search/problem/overestimate.ts";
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
import { estimatorFor } from "./heuristics.ts";
import { Movement } from "./movement.ts";
import { type CheckedSearchOptions, mazeAnswerOptions, mazeSearchOptions } from "./options.ts";
import { SearchResult } from "./search-result.ts";
import { MazeGraph, MazeSpace } from "./space.ts";

type HeuristicName = NonNullable<CheckedSearchOptions["heuristic"]>;
type SearchOptions = Omit<CheckedSearchOptions, "heuristic"> & {
  heuristic: HeuristicName | CustomHeuristic<Cell> | undefined;
};

const libraryHeuristic = orFunction<Cell, HeuristicName>(mazeSearchOptions.heuristic);

const solveOptions = {
  ...endOptions,
  ...mazeAnswerOptions,
  heuristic: libraryHeuristic,
  costs: costsKind,
  onExpand: callback<OnExpand<Cell>>(),
};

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
export function searchMaze(maze: MazeData, options: SearchOptions, observer?: Observer<number>): MazeAnswer {
  return findPath(maze, options, observer).toAnswer();
}

/** Like `searchMaze`, but leaves the path as cell numbers, which take far less memory than coordinates. */
export function findPath(maze: MazeData, options: SearchOptions, watcher?: Observer<number>): SearchResult {
  checkConflicts(mazeSearchOptions, options);
  const { grid } = maze;
  const movement = new Movement(maze, options);
  const { heuristic = options.diagonal ? "octile" : "manhattan" } = options;
  const method = { search: options.search, heuristic: nameOf(heuristic) };
  checkHasEnds(maze);
  const estimate = estimatorFor(heuristic, movement, maze.goals);
  const { traced, observer } = tracing(options.trace, (cell: number) => grid.placeOf(cell), watcher);
  const table = tables.get(grid) ?? new StateTable();
  // Take the table out of the cache while it is in use, since a user's callback may search the same maze.
  tables.delete(grid);
  const search =
    movement.isPlain && !estimate
      ? searchSpace(new MazeSpace(maze), options, table, observer)
      : new BestFirst(new MazeGraph(movement, maze, estimate), { mostNodes: MOST_NODES, ...options }, table, observer);
  const outcome: Outcome<Path<number>> = search.finish();
  // After a long search, allocating a new table is cheap by comparison, and the path may need the memory.
  if (outcome.stats.expanded > grid.size / 4) table.release();
  tables.set(grid, table);
  const isChecked = typeof heuristic === "function" && outcome.status === "solved";
  const hint = isChecked ? hintOn(outcome.path as MovePath<number, never>, grid) : undefined;
  return new SearchResult(outcome, method, movement, traced, hint);
}

function hintOn({ highestF, ...path }: MovePath<number, never>, grid: Grid): string | undefined {
  return overestimateHint({ ...path, highestF: { ...highestF, state: grid.placeOf(highestF.state) } });
}

function checkHasEnds({ start, goals }: MazeData): void {
  const missing = [...(start === NO_CELL ? ["start"] : []), ...(goals.length === 0 ? ["goal"] : [])];
  if (missing.length > 0) throw missingEnds(missing);
}
