import type { Point } from "../drawing/picture.ts";
import { jsonPieces, LazyList } from "../json-pieces.ts";
import type { DrawableMaze } from "../maze/drawing/drawable.ts";
import { solutionOption } from "../maze/drawing/options.ts";
import { toSolvedDrawable } from "../maze/drawing/solution.ts";
import { layTiles, Tile, type TileMap } from "../maze/drawing/tiles.ts";
import type { MazeData } from "../maze/model/data.ts";
import { dataOf } from "../maze/model/data-of.ts";
import { NO_CELL } from "../maze/model/grid.ts";
import type { Maze } from "../maze/model/maze.ts";
import type { StoredMaze } from "../maze/model/stored.ts";
import { type Checked, type Given, readOptions } from "../options/read.ts";
import { TILE_SIZE, TILESET, WALL_GID } from "./tileset.ts";

export type TiledOptions = Given<typeof solutionOption>;

/**
 * A square maze as a `.tmj` map for Tiled. Its tiles are in the picture that `makeTileset` gives.
 *
 * @example
 * await writeFile("level.tmj", toTiled(generateMaze({ size: 12 })));
 */
export function toTiled(maze: Maze | StoredMaze, drawing?: TiledOptions): string {
  return writeTiled(dataOf(maze), readOptions(solutionOption, drawing));
}

export function writeTiled(maze: MazeData, options: Checked<typeof solutionOption>): string {
  return [...streamTiled(maze, options)].join("");
}

export function streamTiled(maze: MazeData, { solution }: Checked<typeof solutionOption>): Iterable<string> {
  const drawable = toSolvedDrawable(maze, solution);
  // The border has no gaps, or a game's player could walk off the map.
  const map = layTiles({ ...drawable, gaps: [] }, "A Tiled map");
  const { width, height } = map;
  const markerCount = (drawable.start === NO_CELL ? 0 : 1) + drawable.goals.length + (drawable.path ? 1 : 0);
  const layer = { x: 0, y: 0, opacity: 1, visible: true };
  return jsonPieces({
    type: "map",
    version: "1.8",
    orientation: "orthogonal",
    renderorder: "right-down",
    infinite: false,
    width,
    height,
    tilewidth: TILE_SIZE,
    tileheight: TILE_SIZE,
    backgroundcolor: "#ffffff",
    nextlayerid: 3,
    nextobjectid: markerCount + 1,
    tilesets: [TILESET],
    layers: [
      { id: 1, name: "walls", type: "tilelayer", ...layer, width, height, data: new LazyList(tileRows(map)) },
      {
        id: 2,
        name: "markers",
        type: "objectgroup",
        ...layer,
        draworder: "index",
        color: "#f2711c",
        objects: new LazyList(markers(drawable)),
      },
    ],
  });
}

function* tileRows({ width, tiles }: TileMap): Generator<string> {
  const gids = tiles.map((tile) => (tile === Tile.wall || tile === Tile.solid ? WALL_GID : 0));
  for (let start = 0; start < gids.length; start += width) yield gids.subarray(start, start + width).join();
}

function* markers({ grid, start, goals, path }: DrawableMaze): Generator<string | Iterable<string>> {
  const pointOf = (cell: number, origin: Point = { x: 0, y: 0 }): Point => {
    const [x, y] = grid.placeOf(cell);
    return { x: (2 * x + 1.5) * TILE_SIZE - origin.x, y: (2 * y + 1.5) * TILE_SIZE - origin.y };
  };
  let id = 0;
  const marker = (name: string, cell: number, polyline?: LazyList): object => {
    const { x, y } = pointOf(cell);
    const point = polyline ? undefined : true;
    return { id: ++id, type: name, name, x, y, point, polyline, width: 0, height: 0, rotation: 0, visible: true };
  };
  if (start !== NO_CELL) yield JSON.stringify(marker("start", start));
  for (const goal of goals) yield JSON.stringify(marker("goal", goal));
  if (!path) return;
  const origin = pointOf(path[0]);
  const polyline = LazyList.of(path, (cell) => pointOf(cell, origin));
  yield jsonPieces(marker("solution", path[0], polyline));
}
