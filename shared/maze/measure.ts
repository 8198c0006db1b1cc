import { breadthFirst, sideBack, UNREACHED } from "./model/breadth-first.ts";
import type { MazeData } from "./model/data.ts";
import { NO_CELL } from "./model/grid.ts";
import { dataOf, type Maze } from "./model/maze.ts";
import { Regions } from "./model/regions.ts";
import { countSides } from "./model/sides.ts";
import type { StoredMaze } from "./model/stored.ts";

/** All are null for a maze that has no ends, or no path between them. */
export interface SolutionMeasures {
  /** The moves of a shortest path. */
  solutionLength: number | null;
  /** Its moves that differ from the one before. */
  turns: number | null;
  /** Its cells that have three or more passages. */
  forks: number | null;
  /** forks + (turns + solutionLength) / 50. A model, untested on people, for comparing mazes of one size. */
  difficulty: number | null;
}

export interface Measures extends SolutionMeasures {
  cellCount: number;
  /** Cells with one passage. */
  deadEnds: number;
  /** Cells with three or more. */
  junctions: number;
  /** The passages that could be closed without disconnecting any two cells. A perfect maze has none. */
  loops: number;
}

/**
 * Counts what makes a maze hard or easy.
 *
 * @example
 * const { deadEnds, solutionLength } = measureMaze(generateMaze({ seed: 1 }));
 */
export function measureMaze(maze: Maze | StoredMaze): Measures {
  return measure(dataOf(maze));
}

export function measure(maze: MazeData): Measures {
  const { grid, open } = maze;
  const regions = Regions.joinedBy(grid, open);
  let [deadEnds, junctions, openSides, regionCount] = [0, 0, 0, 0];
  for (let cell = 0; cell < grid.size; cell++) {
    const degree = countSides(open[cell]);
    openSides += degree;
    if (degree === 1) deadEnds++;
    if (degree >= 3) junctions++;
    if (grid.present[cell] && regions.rootOf(cell) === cell) regionCount++;
  }
  const loops = openSides / 2 - grid.cellCount + regionCount;
  return { cellCount: grid.cellCount, deadEnds, junctions, loops, ...measureSolution(maze) };
}

export function measureSolution(maze: MazeData): SolutionMeasures {
  const { solutionLength = null, turns = null, forks = null, difficulty = null } = measureWay(maze) ?? {};
  return { solutionLength, turns, forks, difficulty };
}

/**
 * Measures a shortest way from the start to a goal, if there is one. `wrongTurns` are the passages that leave it before the goal.
 *
 * The score chooses the walls for `difficulty`, so it must never change. That is why this does not ask the solver, whose
 * choice among equally short ways may.
 */
export function measureWay({
  grid,
  open,
  start,
  goals,
}: MazeData): Record<keyof SolutionMeasures | "wrongTurns", number> | undefined {
  const { distances } = breadthFirst(grid, open, goals);
  if (start === NO_CELL || distances[start] === UNREACHED) return undefined;
  let [turns, forks, wrongTurns] = [0, 0, 0];
  for (let cell = start, heading = -1; ; ) {
    const passages = countSides(open[cell]);
    if (passages >= 3) forks++;
    if (distances[cell] === 0) break;
    wrongTurns += passages - (cell === start ? 1 : 2);
    const side = sideBack(grid, distances, cell, open[cell]);
    if (heading >= 0 && side !== heading) turns++;
    heading = side;
    cell = grid.neighbour(cell, side);
  }
  const solutionLength = distances[start];
  return { solutionLength, turns, forks, wrongTurns, difficulty: (50 * forks + turns + solutionLength) / 50 };
}
