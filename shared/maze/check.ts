import { readMoves } from "../checking/moves.ts";
import { toVerdict, type Verdict } from "../checking/verdict.ts";
import { readOptions } from "../options/read.ts";
import type { GivenCell } from "./model/cell.ts";
import { type MazeData, withEnds } from "./model/data.ts";
import { dataOf } from "./model/data-of.ts";
import { NO_CELL } from "./model/grid.ts";
import type { Maze } from "./model/maze.ts";
import { firstSide } from "./model/sides.ts";
import type { StoredMaze } from "./model/stored.ts";
import { endOptions } from "./options.ts";
import { Movement } from "./solving/movement.ts";
import { type CheckedMoveOptions, libraryMoveOptions, type MoveOptions, mazeSearchOptions } from "./solving/options.ts";
import { findPath } from "./solving/solve.ts";

const checkOptions = { ...endOptions, ...libraryMoveOptions };

/**
 * Judges someone else's answer: a list of names, text such as "right, down" or "RD", or a path of cells from the start.
 *
 * @example
 * const { solved, firstBad } = checkSolution(generateMaze({ seed: 1 }), "RRDD");
 */
export function checkSolution(
  maze: Maze | StoredMaze,
  moves: string | readonly string[] | readonly GivenCell[],
  options?: MoveOptions & { start?: GivenCell; goal?: GivenCell | readonly GivenCell[] },
): Verdict {
  const checked = readOptions(checkOptions, options);
  return checkMaze(withEnds(dataOf(maze), checked), moves, checked);
}

export function checkMaze(maze: MazeData, moves: unknown, options: CheckedMoveOptions): Verdict {
  const movement = new Movement(maze, options);
  const steps = readMoves(moves, movement.diagonal);
  const shortest = findPath(maze, { ...readOptions(mazeSearchOptions), ...options }).toAnswerWith(() => undefined);

  // A path begins with the start, which is no move. One that begins elsewhere is read as names, so it fails at once.
  const isPath = cellOf(maze, steps[0]) === maze.start;
  const count = steps.length - (isPath ? 1 : 0);
  let [cell, length, cost] = [maze.start, 0, 0];
  for (; length < count; length++) {
    const move = isPath
      ? movement.moveTo(cell, cellOf(maze, steps[length + 1]))
      : moveNamed(movement, cell, steps[length]);
    if (move < 0) break;
    cell = movement.target(cell, move);
    cost += movement.cost(move, cell);
  }
  const best = shortest.status === "solved" ? shortest.cost : null;
  return toVerdict({ valid: length === count, length, cost, isOnGoal: maze.goals.includes(cell) }, best);
}

function cellOf({ grid }: MazeData, step: unknown): number {
  if (!Array.isArray(step) || step.length !== 2 || !step.every(Number.isInteger)) return NO_CELL;
  return grid.cellAt(step[0], step[1]);
}

/** The legal move from `cell` that has this name, or -1. */
function moveNamed(movement: Movement, cell: number, name: unknown): number {
  for (let rest = movement.movesFrom(cell); rest; rest &= rest - 1) {
    if (movement.nameOf(firstSide(rest)) === name) return firstSide(rest);
  }
  return -1;
}
