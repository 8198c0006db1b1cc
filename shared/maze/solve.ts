import { InputError } from "../input-error.ts";
import { oneOf } from "../options/kinds.ts";
import { type Given, type OptionSet, readOptions } from "../options/read.ts";
import { type Answer, toAnswer } from "../search/answer.ts";
import { AStar, type SearchRecording } from "../search/astar.ts";
import { Ledger } from "../search/ledger.ts";
import { BEST_FIRST_ORDERS, checkWeight, limitOptions } from "../search/options.ts";
import type { Cell } from "./cell.ts";
import { withEnds } from "./ends.ts";
import type { Grid } from "./grid.ts";
import { checkMaze, type Maze } from "./maze.ts";
import { endOptions } from "./options.ts";
import { MazeSpace } from "./space.ts";

export const mazeSearchOptions = {
  ...limitOptions,
  search: {
    ...oneOf(BEST_FIRST_ORDERS),
    about: "Order by g + h (astar), g (uniform) or h (greedy).",
    default: "astar",
  },
  heuristic: {
    ...oneOf(["manhattan"]),
    about: "h: the moves to the nearest goal if there were no walls.",
    default: "manhattan",
  },
} satisfies OptionSet;

const solveOptions = { ...endOptions, ...mazeSearchOptions };

export type SolveMazeOptions = Given<typeof solveOptions>;

/** A solution's `path` lists its cells, both ends included. */
export type MazeAnswer = Answer<string, { path: Cell[] }>;

/** Searches of one maze share a ledger, so that a short one need not allocate for the whole grid. */
const ledgers = new WeakMap<Grid, Ledger>();

/** Finds a way from the start to the nearest goal, within the limits given. */
export function solveMaze(maze: Maze, options?: SolveMazeOptions): MazeAnswer {
  return searchMaze(maze, options);
}

/** `solveMaze`, with its steps recorded if a recording is given. */
export function searchMaze(maze: Maze, given: unknown, recording?: SearchRecording): MazeAnswer {
  checkMaze(maze);
  const options = readOptions(solveOptions, given);
  checkWeight(options);
  const { start, goals, grid } = withEnds(maze, options);
  if (!start || goals.length === 0) {
    const missing = start ? "goal" : goals.length > 0 ? "start" : "start and goal";
    throw new InputError(`This maze has no ${missing.replace("and", "or")} of its own: give ${missing} as x,y.`);
  }
  const ledger = ledgers.get(grid) ?? new Ledger();
  ledgers.set(grid, ledger);
  const outcome = new AStar(new MazeSpace(maze, start, goals), options, ledger, recording).finish();
  // A search this long could as well have made its own, and its way may need the memory.
  if (outcome.stats.expanded > grid.size / 4) ledger.release();
  return toAnswer(outcome, options, (way) => tellWay(maze, way));
}

function tellWay({ grid, open }: Maze, way: Int32Array): { moves: string[]; path: Cell[] } {
  const moves = new Array<string>(way.length - 1);
  const path = new Array<Cell>(way.length);
  for (let i = 0; i < way.length; i++) {
    path[i] = grid.placeOf(way[i]);
    if (i > 0) moves[i - 1] = grid.shape.sides[grid.sideTo(way[i - 1], way[i], open[way[i - 1]])];
  }
  return { moves, path };
}
