import { InputError } from "../../input-error.ts";
import { describeAnswer } from "../../search/answer.ts";
import { quote } from "../../words.ts";
import type { Cell } from "../cell.ts";
import { withEnds } from "../ends.ts";
import { NO_CELL } from "../grid.ts";
import { checkMaze, type Maze } from "../maze.ts";
import { type MazeAnswer, solveMaze } from "../solve.ts";
import { findGaps, type Gap } from "./gaps.ts";

/** What every kind of drawing shows: the maze, its ends, the gaps at them, and perhaps a way. */
export interface Subject {
  maze: Maze;
  start: number;
  goals: number[];
  gaps: Gap[];
  way: Int32Array | undefined;
}

export function subjectOf(given: Maze, solution: boolean | MazeAnswer): Subject {
  checkMaze(given);
  const way = solution ? wayOf(given, solution === true ? solveMaze(given) : solution) : undefined;
  const maze = way ? withEndsOf(given, way) : given;
  const start = maze.start ? maze.grid.cellAt(...maze.start) : NO_CELL;
  const goals = maze.goals.map((goal) => maze.grid.cellAt(...goal));
  return { maze, start, goals, gaps: findGaps(maze, start, goals), way };
}

function wayOf({ grid, open }: Maze, answer: MazeAnswer): Int32Array {
  if (answer.status !== "solved") throw new InputError(`solution has no way to draw. ${describeAnswer(answer)}`);
  const { path } = answer;
  if (!Array.isArray(path) || path.length === 0 || !path.every(Array.isArray)) {
    throw new InputError(`solution must be an answer from solveMaze, but its path is ${quote(path)}.`);
  }
  const way = new Int32Array(path.length);
  for (let i = 0; i < way.length; i++) {
    way[i] = grid.cellAt(path[i][0], path[i][1]);
    if (way[i] === NO_CELL || (i > 0 && grid.sideTo(way[i - 1], way[i], open[way[i - 1]]) < 0)) {
      throw new InputError(`solution must be an answer for this maze, but its path cannot reach ${path[i]}.`);
    }
  }
  return way;
}

/** An answer may have been asked for between other ends than the maze's own. */
function withEndsOf(maze: Maze, way: Int32Array): Maze {
  const last = way[way.length - 1];
  const isGoal = (goal: Cell): boolean => maze.grid.cellAt(...goal) === last;
  return withEnds(maze, {
    start: maze.grid.placeOf(way[0]),
    goal: maze.goals.some(isGoal) ? undefined : [maze.grid.placeOf(last)],
  });
}
