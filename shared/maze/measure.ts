import type { Grid } from "./grid.ts";
import { checkMaze, type Ends, type Maze } from "./maze.ts";
import { Regions } from "./regions.ts";
import { countSides } from "./sides.ts";
import { sideBack, sweep, UNREACHED } from "./sweep.ts";

/** All are null for a maze that has no ends, or no way between them. */
export interface SolutionMeasures {
  /** The moves of a shortest way. */
  solutionLength: number | null;
  /** Its moves that differ from the one before. */
  turns: number | null;
  /** Its cells that have three or more ways. */
  forks: number | null;
  /** forks + (turns + solutionLength) / 50. A model, untested on people, for comparing mazes of one size. */
  difficulty: number | null;
}

export interface Measures extends SolutionMeasures {
  cellCount: number;
  /** Cells with one way. */
  deadEnds: number;
  /** Cells with three or more. */
  junctions: number;
  /** The passages that could be closed without parting any two cells. A perfect maze has none. */
  loops: number;
}

/** Counts what makes a maze hard or easy. */
export function measureMaze(maze: Maze): Measures {
  checkMaze(maze);
  const { grid, open } = maze;
  const regions = Regions.joinedBy(grid, open);
  let [deadEnds, junctions, openSides, regionCount] = [0, 0, 0, 0];
  for (let cell = 0; cell < grid.size; cell++) {
    const ways = countSides(open[cell]);
    openSides += ways;
    if (ways === 1) deadEnds++;
    if (ways >= 3) junctions++;
    if (grid.present[cell] && regions.lastOf(cell) === cell) regionCount++;
  }
  const loops = openSides / 2 - grid.cellCount + regionCount;
  return { cellCount: grid.cellCount, deadEnds, junctions, loops, ...measureSolution(grid, open, maze) };
}

/**
 * The score chooses the walls for `difficulty`, so it is frozen. That is why it does not ask the solver,
 * whose choice among equally short ways is free to change.
 */
export function measureSolution(grid: Grid, open: Uint8Array, { start, goals }: Ends): SolutionMeasures {
  const goalCells = goals.map((goal) => grid.cellAt(...goal));
  const { distances } = sweep(grid, open, goalCells);
  const first = start && grid.cellAt(...start);
  if (first === null || distances[first] === UNREACHED) {
    return { solutionLength: null, turns: null, forks: null, difficulty: null };
  }
  let [turns, forks] = [0, 0];
  for (let cell = first, heading = -1; ; ) {
    if (countSides(open[cell]) >= 3) forks++;
    if (distances[cell] === 0) break;
    const side = sideBack(grid, distances, cell, open[cell]);
    if (heading >= 0 && side !== heading) turns++;
    heading = side;
    cell = grid.neighbour(cell, side);
  }
  const solutionLength = distances[first];
  return { solutionLength, turns, forks, difficulty: (50 * forks + turns + solutionLength) / 50 };
}
