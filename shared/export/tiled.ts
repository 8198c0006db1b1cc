import type { Point } from "../drawing/picture.ts";
import type { Maze } from "../maze/maze.ts";
import { solutionOption } from "../maze/writers/options.ts";
import { subjectOf } from "../maze/writers/subject.ts";
import { layTiles, Tile } from "../maze/writers/tiles.ts";
import { type Given, readOptions } from "../options/read.ts";
import { TILE_SIZE, TILESET, WALL_GID } from "./tileset.ts";

export type TiledOptions = Given<typeof solutionOption>;

/** A square maze as a `.tmj` map for Tiled. Its tiles are in the picture that `makeTileset` gives. */
export function toTiled(maze: Maze, drawing?: TiledOptions): string {
  const subject = subjectOf(maze, readOptions(solutionOption, drawing).solution);
  // The border has no gaps, or a game's player could walk off the map.
  const { width, height, tiles } = layTiles({ ...subject, gaps: [] }, "A Tiled map");
  const { grid } = maze;
  const pointOf = (cell: number): Point => {
    const [x, y] = grid.placeOf(cell);
    return { x: (2 * x + 1.5) * TILE_SIZE, y: (2 * y + 1.5) * TILE_SIZE };
  };

  const { start, goals, way } = subject;
  const objects: { name: string; point?: boolean; polyline?: Point[] }[] = [
    ...(subject.maze.start ? [{ name: "start", ...pointOf(start), point: true }] : []),
    ...goals.map((goal) => ({ name: "goal", ...pointOf(goal), point: true })),
  ];
  if (way) {
    const origin = pointOf(way[0]);
    const polyline = Array.from(way, pointOf).map(({ x, y }) => ({ x: x - origin.x, y: y - origin.y }));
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
