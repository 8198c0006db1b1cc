import { badValue } from "../../errors.ts";
import { readOptions } from "../../options/read.ts";
import { describeAnswer } from "../../search/answer.ts";
import { quote } from "../../words.ts";
import type { MazeData } from "../model/data.ts";
import { NO_CELL } from "../model/grid.ts";
import { Movement } from "../solving/movement.ts";
import { mazeSearchOptions } from "../solving/options.ts";
import { SearchResult } from "../solving/search-result.ts";
import { findPath, type MazeAnswer } from "../solving/solve.ts";
import { type DrawableMaze, toDrawable } from "./drawable.ts";

/** What to draw for the option `solution`. */
export function toSolvedDrawable(maze: MazeData, solution: boolean | MazeAnswer | SearchResult): DrawableMaze {
  const found = solution === true ? findPath(maze, readOptions(mazeSearchOptions)) : solution;
  if (!found) return toDrawable(maze);
  const [path, isSolved] =
    found instanceof SearchResult
      ? [found.cells ?? pathOf(maze, found.toAnswer()), found.isSolved]
      : [pathOf(maze, found), found.status === "solved"];
  return toDrawable(withEndsOf(maze, path, isSolved), path);
}

/** Refuses an answer that has no path, or that is not this maze's. */
function pathOf({ grid, open }: MazeData, answer: MazeAnswer): Int32Array {
  if (answer.status !== "solved" && !answer.partial)
    throw badValue("solution", undefined, `has no way to draw. ${describeAnswer(answer)}`);
  const { path } = answer.partial ?? answer;
  if (!Array.isArray(path) || path.length === 0 || !path.every(Array.isArray)) {
    throw badValue("solution", answer, `must be an answer from solveMaze, but its path is ${quote(path)}.`);
  }
  const diagonal = !grid.topology.noDiagonals;
  const anyMove = new Movement({ grid, open }, { diagonal, cutCorners: diagonal });
  const cells = new Int32Array(path.length);
  for (let i = 0; i < cells.length; i++) {
    cells[i] = grid.cellAt(path[i][0], path[i][1]);
    if (cells[i] === NO_CELL || (i > 0 && anyMove.moveTo(cells[i - 1], cells[i]) < 0)) {
      throw badValue("solution", answer, `must be an answer for this maze, but its path cannot reach ${path[i]}.`);
    }
  }
  return cells;
}

/** An answer may have been asked for between other ends than the maze's own. */
function withEndsOf(maze: MazeData, path: Int32Array, reachesGoal: boolean): MazeData {
  const last = path[path.length - 1];
  return { ...maze, start: path[0], goals: !reachesGoal || maze.goals.includes(last) ? maze.goals : [last] };
}
