import { breadthFirst, sideBack, UNREACHED } from "./model/breadth-first.ts";
import type { MazeData } from "./model/data.ts";
import { dataOf } from "./model/data-of.ts";
import { type Grid, NO_CELL } from "./model/grid.ts";
import type { Maze } from "./model/maze.ts";
import { Regions } from "./model/regions.ts";
import { countSides, firstSide } from "./model/sides.ts";
import type { StoredMaze } from "./model/stored.ts";

/** All are null for a maze that has no ends, or no path between them. */
export interface SolutionMeasures {
  /** The moves of a shortest path. */
  solutionLength: number | null;
  /** Its moves that differ from the one before. */
  turns: number | null;
  /** Its cells that have three or more passages. */
  forks: number | null;
  /** The wrong turns off it, before the goal, that lead 6 or more cells away from it. */
  traps: number | null;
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
  const { solutionLength = null, turns = null, forks = null, difficulty = null, way } = measureWay(maze) ?? {};
  return { solutionLength, turns, forks, traps: way ? countTraps(maze.grid, maze.open, way) : null, difficulty };
}

/** A trap leads at least this many cells away from the way. */
export const TRAP_DEPTH = 6;

/** Counts the passages off `way`, before its last cell, from which each move can lead farther from it, up to TRAP_DEPTH. */
export function countTraps(grid: Grid, open: Uint8Array, way: ArrayLike<number> & Iterable<number>): number {
  const { distances, order } = breadthFirst(grid, open, way);
  const leadsDeep = new Uint8Array(grid.size);
  const countDeepSides = (cell: number): number => {
    let count = 0;
    for (let rest = open[cell]; rest; rest &= rest - 1) {
      const next = grid.neighbour(cell, firstSide(rest));
      if (distances[next] > distances[cell]) count += leadsDeep[next];
    }
    return count;
  };
  for (let i = order.length - 1; i >= way.length; i--)
    leadsDeep[order[i]] = Number(distances[order[i]] >= TRAP_DEPTH || countDeepSides(order[i]) > 0);
  let traps = 0;
  for (let i = 0; i < way.length - 1; i++) traps += countDeepSides(way[i]);
  return traps;
}

interface MeasuredWay extends Record<Exclude<keyof SolutionMeasures, "traps">, number> {
  /** Its cells, from the start. */
  way: Int32Array;
  /** The passages that leave it before the goal. */
  wrongTurns: number;
}

/**
 * Measures a shortest way from the start to a goal, if there is one.
 *
 * The score chooses the walls for `difficulty`, so it must never change. That is why this does not ask the solver, whose
 * choice among equally short ways may.
 */
export function measureWay({ grid, open, start, goals }: MazeData): MeasuredWay | undefined {
  const { distances } = breadthFirst(grid, open, goals);
  if (start === NO_CELL || distances[start] === UNREACHED) return undefined;
  const solutionLength = distances[start];
  const way = new Int32Array(solutionLength + 1);
  let [turns, forks, wrongTurns] = [0, 0, 0];
  for (let cell = start, heading = -1; ; ) {
    way[solutionLength - distances[cell]] = cell;
    const passages = countSides(open[cell]);
    if (passages >= 3) forks++;
    if (distances[cell] === 0) break;
    wrongTurns += passages - (cell === start ? 1 : 2);
    const side = sideBack(grid, distances, cell, open[cell]);
    if (heading >= 0 && side !== heading) turns++;
    heading = side;
    cell = grid.neighbour(cell, side);
  }
  return { way, solutionLength, turns, forks, wrongTurns, difficulty: (50 * forks + turns + solutionLength) / 50 };
}
