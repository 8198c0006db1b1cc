import type { MazeData } from "../model/data.ts";
import { dataOf, type Maze } from "../model/maze.ts";
import type { StoredMaze } from "../model/stored.ts";
import { toDrawable } from "./drawable.ts";
import { layTiles, Tile } from "./tiles.ts";

/**
 * A square maze as rows of 1 for wall and 0 for floor. The cell `[x, y]` is at `rows[2 * y + 1][2 * x + 1]`.
 *
 * @example
 * toGrid(generateMaze({ rows: 1, cols: 2 }))[1]; // [1, 0, 0, 0, 1]
 */
export function toGrid(maze: Maze | StoredMaze): number[][] {
  return rowsOf(dataOf(maze)).map((row) => Array.from(row));
}

export function writeCsv(maze: MazeData): string {
  return rowsOf(maze)
    .map((row) => `${row.join()}\n`)
    .join("");
}

function rowsOf(maze: MazeData): Uint8Array[] {
  const { width, height, tiles } = layTiles(toDrawable(maze), "A grid");
  const walls = tiles.map((tile) => +(tile === Tile.wall || tile === Tile.solid));
  return Array.from({ length: height }, (_, y) => walls.subarray(y * width, (y + 1) * width));
}
