import { type Layer, traceBox } from "../drawing/picture.ts";
import { pictureToPng } from "./png/index.ts";

export const TILE_SIZE = 16;
export const WALL_GID = 1;

/** The tileset that each map embeds. Our maps leave the floor empty: its tile is there for users to paint with. */
export const TILESET = {
  firstgid: WALL_GID,
  name: "mazewright",
  image: "tileset.png",
  imagewidth: 2 * TILE_SIZE,
  imageheight: TILE_SIZE,
  tilewidth: TILE_SIZE,
  tileheight: TILE_SIZE,
  tilecount: 2,
  columns: 2,
  margin: 0,
  spacing: 0,
  tiles: [
    { id: 0, type: "wall", properties: [{ name: "collides", type: "bool", value: true }] },
    { id: 1, type: "floor" },
  ],
};

/**
 * The picture that a map from `toTiled` looks for beside it, as `tileset.png`: a brick wall, and a floor.
 *
 * @example
 * await writeFile("tileset.png", await makeTileset());
 */
export function makeTileset(): Promise<Uint8Array<ArrayBuffer>> {
  const box = (color: string, x: number, y: number, width: number, height: number): Layer => ({
    name: "tile",
    color,
    trace: (pen) => traceBox(pen, x, y, width, height),
  });
  const [mortar, brick] = ["#1f2a44", "#3a4a72"];
  return pictureToPng({
    width: TILESET.imagewidth,
    height: TILESET.imageheight,
    scale: 1,
    margin: 0,
    background: "#f4f1e8",
    alt: "A wall tile and a floor tile.",
    layers: [box(mortar, 0, 0, 16, 16), box(brick, 0, 0, 15, 7), box(brick, 0, 8, 7, 7), box(brick, 8, 8, 8, 7)],
  });
}
