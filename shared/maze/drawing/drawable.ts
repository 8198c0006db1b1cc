import type { MazeData } from "../model/data.ts";
import { outlineOf } from "../model/outline.ts";
import { findGaps, isMadeOfBlocks } from "./gaps.ts";
import type { Gap, Geometry } from "./geometry/geometry.ts";
import { geometryOf } from "./geometry/index.ts";

/** A maze with all that a picture, a text or a tile map needs to show it. */
export interface DrawableMaze extends Omit<MazeData, "options"> {
  geometry: Geometry;
  /** For each place, 1 if it has no cell and is filled like a wall. Other places without a cell are the paper around the maze. */
  solid: Uint8Array | undefined;
  gaps: Gap[];
  path: Int32Array | undefined;
}

export function toDrawable(maze: MazeData, path?: Int32Array): DrawableMaze {
  const geometry = geometryOf(maze.grid);
  const whole = maze.grid.whole();
  const { present } = maze.grid;
  const solid =
    maze.rock ?? (isMadeOfBlocks(maze, whole) ? whole.present.map((isPlace, i) => isPlace - present[i]) : undefined);
  const silhouette = solid ? whole.withCells(present.map((isCell, i) => isCell | solid[i])) : maze.grid;
  return { ...maze, geometry, solid, gaps: findGaps(maze, outlineOf(silhouette, whole), geometry), path };
}
