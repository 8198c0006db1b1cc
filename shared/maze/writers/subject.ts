import type { MazeData } from "../data.ts";
import type { Geometry } from "../geometry/geometry.ts";
import { geometryOf } from "../geometry/index.ts";
import { findGaps, type Gap, isMadeOfBlocks } from "./gaps.ts";

/** What every kind of drawing shows. */
export interface Subject extends Omit<MazeData, "options"> {
  geometry: Geometry;
  /** The missing cells are walls, and not the paper around the maze. */
  hasBlocks: boolean;
  gaps: Gap[];
  path: Int32Array | undefined;
}

export function subjectOf(maze: MazeData, path?: Int32Array): Subject {
  const geometry = geometryOf(maze.grid);
  const whole = maze.grid.whole();
  const hasBlocks = isMadeOfBlocks(maze, whole);
  return { ...maze, geometry, hasBlocks, gaps: findGaps(maze, whole, geometry, hasBlocks), path };
}
