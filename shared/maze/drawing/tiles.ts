import { InputError } from "../../errors.ts";
import type { MazeData } from "../model/data.ts";
import { dataOf } from "../model/data-of.ts";
import { NO_CELL } from "../model/grid.ts";
import type { Maze } from "../model/maze.ts";
import { hasSide } from "../model/sides.ts";
import type { StoredMaze } from "../model/stored.ts";
import { DOWN, RIGHT } from "../model/topology/square.ts";
import type { Topology } from "../model/topology/topology.ts";
import { type DrawableMaze, toDrawable } from "./drawable.ts";

/** `solid` is inside a stretch of missing cells; `both` is a start that is also a goal. */
export const Tile = { wall: 0, floor: 1, path: 2, start: 3, goal: 4, both: 5, solid: 6 } as const;

/** A square maze with a tile for each cell, wall and post. Cell [x, y] is tile [2x + 1, 2y + 1]. */
export interface TileMap {
  width: number;
  height: number;
  tiles: Uint8Array;
}

export function layTiles({ grid, open, start, goals, gaps, path, rooms = [] }: DrawableMaze, format: string): TileMap {
  checkFitsTiles(grid.topology, format);
  const width = 2 * grid.cols + 1;
  const height = 2 * grid.rows + 1;
  const tiles = new Uint8Array(width * height);
  const tileOf = (cell: number): number => (2 * grid.rowOf(cell) + 1) * width + 2 * (cell % grid.cols) + 1;

  for (let cell = 0; cell < grid.size; cell++) {
    const tile = tileOf(cell);
    tiles[tile] = grid.present[cell] ? Tile.floor : Tile.solid;
    if (hasSide(open[cell], RIGHT)) tiles[tile + 1] = Tile.floor;
    if (hasSide(open[cell], DOWN)) tiles[tile + width] = Tile.floor;
  }
  for (const { x, y, cols, rows } of rooms) {
    // A room has no posts.
    for (let row = 2 * y + 1; row < 2 * (y + rows); row++)
      tiles.fill(Tile.floor, row * width + 2 * x + 1, row * width + 2 * (x + cols));
  }
  if (grid.masked) joinSolids({ width, height, tiles });
  for (const { cell, side } of gaps) tiles[tileOf(cell) + [-width, 1, width, -1][side]] = Tile.floor;
  path?.forEach((cell, i) => {
    tiles[tileOf(cell)] = Tile.path;
    // A diagonal move passes a post, which stays unless it is in a room.
    const between = (tileOf(path[Math.max(0, i - 1)]) + tileOf(cell)) / 2;
    if (tiles[between] === Tile.floor) tiles[between] = Tile.path;
  });
  if (start !== NO_CELL) tiles[tileOf(start)] = Tile.start;
  for (const goal of goals) tiles[tileOf(goal)] = goal === start ? Tile.both : Tile.goal;
  return { width, height, tiles };
}

/** `format` starts the message. */
export function checkFitsTiles(topology: Topology, format: string): void {
  if (!topology.isRectangular) throw notInTiles(topology, format);
}

function notInTiles({ shape, wrap, weave }: Topology, format: string): InputError {
  const advice = "Use svg, png, pdf or json.";
  const code = "conflict";
  if (wrap)
    return new InputError(`${format} cannot show a maze that wraps. ${advice}`, { code, option: "wrap", value: wrap });
  if (weave)
    return new InputError(`${format} cannot show the crossings of a weave. ${advice}`, { code, option: "weave" });
  return new InputError(`${format} is for square mazes, and shape is ${shape}. ${advice}`, {
    code,
    option: "shape",
    value: shape,
  });
}

/** Fills the walls, and then the posts, that have nothing but missing cells around them. */
function joinSolids({ width, height, tiles }: TileMap): void {
  const fillBetween = (tile: number, step: number): void => {
    if (tiles[tile - step] === Tile.solid && tiles[tile + step] === Tile.solid) tiles[tile] = Tile.solid;
  };
  for (let y = 1; y < height; y += 2) for (let x = 2; x < width - 1; x += 2) fillBetween(y * width + x, 1);
  for (let y = 2; y < height - 1; y += 2) for (let x = 1; x < width - 1; x++) fillBetween(y * width + x, width);
}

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
