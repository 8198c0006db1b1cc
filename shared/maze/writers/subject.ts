import { badValue } from "../../errors.ts";
import { readOptions } from "../../options/read.ts";
import { describeAnswer } from "../../search/answer.ts";
import { quote } from "../../words.ts";
import type { MazeData } from "../data.ts";
import type { Geometry } from "../geometry/geometry.ts";
import { geometryOf } from "../geometry/index.ts";
import { NO_CELL } from "../grid.ts";
import { Movement } from "../movement.ts";
import { type MazeAnswer, mazeSearchOptions, searchMaze } from "../solve.ts";
import { findGaps, type Gap, isMadeOfBlocks } from "./gaps.ts";

/** What every kind of drawing shows. It follows from the walls, the ends and perhaps a path, and never from `options`. */
export interface Subject extends Omit<MazeData, "options"> {
  geometry: Geometry;
  /** The missing cells are walls, and not the paper around the maze. */
  hasBlocks: boolean;
  gaps: Gap[];
  path: Int32Array | undefined;
}

export function subjectOf(given: MazeData, solution: boolean | MazeAnswer): Subject {
  const answer = solution === true ? searchMaze(given, readOptions(mazeSearchOptions)) : solution;
  const path = answer ? pathOf(given, answer) : undefined;
  const maze = answer && path ? withEndsOf(given, path, answer.status === "solved") : given;
  const geometry = geometryOf(maze.grid);
  const whole = maze.grid.whole();
  const hasBlocks = isMadeOfBlocks(maze, whole);
  return { ...maze, geometry, hasBlocks, gaps: findGaps(maze, whole, geometry, hasBlocks), path };
}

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
