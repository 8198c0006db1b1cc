import { readOptions, readValue } from "../../../options/read.ts";
import { type Cell, type GivenCell, oneCell } from "../../model/cell.ts";
import { dataOf } from "../../model/data-of.ts";
import type { Maze } from "../../model/maze.ts";
import { firstSide } from "../../model/sides.ts";
import type { StoredMaze } from "../../model/stored.ts";
import { libraryMoveOptions, type MoveOptions } from "../options.ts";
import { Forest, hasLoops } from "./forest.ts";
import { canJump, JumpPointSearch } from "./jump-points.ts";
import { LandmarkSearch } from "./landmark-search.ts";
import { MoveTable } from "./move-table.ts";
import { type Router, SegmentPath } from "./segment-path.ts";

export interface Pathfinder {
  /** A cheapest way, or null if there is none. */
  find(start: GivenCell, goal: GivenCell): FoundPath | null;
}

export interface FoundPath {
  cost: number;
  /** From the start to the goal. Between two of them, every move is the same. */
  waypoints: Cell[];
  /** Every cell, both ends included. */
  path(): Cell[];
}

/**
 * Prepares a maze for many queries. Costs and `blocked` are read now, and never again.
 *
 * @example
 * const pathfinder = createPathfinder(generateMaze({ braid: 1 }), { diagonal: true });
 * console.log(pathfinder.find([0, 0], [9, 9])?.waypoints);
 */
export function createPathfinder(maze: Maze | StoredMaze, move?: MoveOptions): Pathfinder {
  const table = new MoveTable(dataOf(maze), readOptions(libraryMoveOptions, move));
  const router = chooseRouter(table);
  const { grid, regions, blocked } = table;
  const locate = (name: string, place: GivenCell): number => grid.locate(readValue(name, oneCell, place), name);
  const placesOf = (cells: number[]): Cell[] => cells.map((cell) => grid.placeOf(cell));

  function findSegments(start: number, goal: number): SegmentPath | undefined {
    if (start === goal) return new SegmentPath(goal, 0);
    if (blocked?.has(start)) return leaveBlocked(start, goal);
    return regions.rootOf(start) === regions.rootOf(goal) ? router.find(start, goal) : undefined;
  }

  /** The routers leave out blocked cells, so from a blocked start, try each first move and keep the cheapest. */
  function leaveBlocked(start: number, goal: number): SegmentPath | undefined {
    let best: SegmentPath | undefined;
    for (let rest = table.movesOutOf(start); rest; rest &= rest - 1) {
      const next = table.target(start, firstSide(rest));
      const path = findSegments(next, goal);
      if (!path) continue;
      path.prepend(start, firstSide(rest));
      path.cost += table.cost(firstSide(rest), next);
      if (!best || path.cost < best.cost) best = path;
    }
    return best;
  }

  return {
    find(start, goal) {
      const path = findSegments(locate("start", start), locate("goal", goal));
      if (!path) return null;
      return {
        cost: path.cost,
        waypoints: placesOf(path.waypoints(table)),
        path: () => placesOf(path.cells(table)),
      };
    },
  };
}

function chooseRouter(table: MoveTable): Router {
  if (!hasLoops(table)) return new Forest(table);
  return canJump(table) ? new JumpPointSearch(table) : new LandmarkSearch(table);
}
