import type { Point } from "../drawing/picture.ts";
import type { MazeData } from "../maze/data.ts";
import { NO_CELL } from "../maze/grid.ts";
import { dataOf, type Maze } from "../maze/maze.ts";
import type { StoredMaze } from "../maze/stored.ts";
import { solutionOption } from "../maze/writers/options.ts";
import { solvedSubjectOf } from "../maze/writers/solution.ts";
import { layTiles, Tile } from "../maze/writers/tiles.ts";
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

export function writeTiled(maze: MazeData, { solution }: Checked<typeof solutionOption>): string {
  const subject = solvedSubjectOf(maze, solution);
  // The border has no gaps, or a game's player could walk off the map.
  const { width, height, tiles } = layTiles({ ...subject, gaps: [] }, "A Tiled map");
  const { grid } = maze;
  const pointOf = (cell: number): Point => {
    const [x, y] = grid.placeOf(cell);
    return { x: (2 * x + 1.5) * TILE_SIZE, y: (2 * y + 1.5) * TILE_SIZE };
  };

  const { start, goals, path } = subject;
  const objects: { name: string; point?: boolean; polyline?: Point[] }[] = [
    ...(start !== NO_CELL ? [{ name: "start", ...pointOf(start), point: true }] : []),
    ...goals.map((goal) => ({ name: "goal", ...pointOf(goal), point: true })),
  ];
  if (path) {
    const origin = pointOf(path[0]);
    const polyline = Array.from(path, pointOf).map(({ x, y }) => ({ x: x - origin.x, y: y - origin.y }));
    objects.push({ name: "solution", ...origin, polyline });
  }

  const layer = { x: 0, y: 0, opacity: 1, visible: true };
  const object = { width: 0, height: 0, rotation: 0, visible: true };
  const map = JSON.stringify({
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
    nextobjectid: objects.length + 1,
    tilesets: [TILESET],
    layers: [
      { id: 1, name: "walls", type: "tilelayer", ...layer, width, height, data: [] },
      {
        id: 2,
        name: "markers",
        type: "objectgroup",
        ...layer,
        draworder: "index",
        color: "#f2711c",
        objects: objects.map((each, index) => ({ id: index + 1, type: each.name, ...each, ...object })),
      },
    ],
  });
  return map.replace('"data":[]', `"data":[${listTiles(tiles, width, height)}]`);
}

/** A row at a time. As one array of numbers, the tiles of a large maze would take gigabytes. */
function listTiles(tiles: Uint8Array, width: number, height: number): string {
  const gids = tiles.map((tile) => (tile === Tile.wall || tile === Tile.solid ? WALL_GID : 0));
  return Array.from({ length: height }, (_, y) => gids.subarray(y * width, (y + 1) * width).join()).join();
}
