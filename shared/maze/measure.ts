import { breadthFirst, sideBack, UNREACHED } from "./breadth-first.ts";
import type { MazeData } from "./data.ts";
import { NO_CELL } from "./grid.ts";
import { dataOf, type Maze } from "./maze.ts";
import { Regions } from "./regions.ts";
import { countSides } from "./sides.ts";
import type { StoredMaze } from "./stored.ts";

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
  /** The passages that could be closed without parting any two cells. A perfect maze has none. */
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
    if (grid.present[cell] && regions.lastOf(cell) === cell) regionCount++;
  }
  const loops = openSides / 2 - grid.cellCount + regionCount;
  return { cellCount: grid.cellCount, deadEnds, junctions, loops, ...measureSolution(maze) };
}

/**
 * The score chooses the walls for `difficulty`, so it is frozen. That is why it does not ask the solver,
 * whose choice among equally short paths is free to change.
 */
export function measureSolution({ grid, open, start, goals }: MazeData): SolutionMeasures {
  const { distances } = breadthFirst(grid, open, goals);
  if (start === NO_CELL || distances[start] === UNREACHED) {
    return { solutionLength: null, turns: null, forks: null, difficulty: null };
  }
  let [turns, forks] = [0, 0];
  for (let cell = start, heading = -1; ; ) {
    if (countSides(open[cell]) >= 3) forks++;
    if (distances[cell] === 0) break;
    const side = sideBack(grid, distances, cell, open[cell]);
    if (heading >= 0 && side !== heading) turns++;
    heading = side;
    cell = grid.neighbour(cell, side);
  }
  const solutionLength = distances[start];
  return { solutionLength, turns, forks, difficulty: (50 * forks + turns + solutionLength) / 50 };
}
