import type { Pixels } from "../drawing/picture.ts";
import { type Ceiling, LIBRARY_CEILING } from "../maze/model/ceiling.ts";
import type { MazeData } from "../maze/model/data.ts";
import { Maze } from "../maze/model/maze.ts";
import type { parseOptions } from "../maze/reading/options.ts";
import { readMaze } from "../maze/reading/parse.ts";
import { refuseWallsAndTerrain, settingsFor } from "../maze/reading/settings.ts";
import { oneOf } from "../options/kinds.ts";
import { type Checked, type Given, type OptionSet, readOptions } from "../options/read.ts";
import { decodePicture, isPicture, MOST_PIXELS, toPixels } from "./decode.ts";
import { readGrid } from "./reading/read-grid.ts";

const imageParseOptions = {
  walls: { ...oneOf(["dark", "light"]), allowed: "dark or light for a picture" },
} satisfies OptionSet;

export type ParseMazeImageOptions = Given<typeof imageParseOptions>;

/**
 * Reads the maze in a picture of square cells: the bytes of a PNG, JPEG, GIF or BMP, or pixels in RGBA, as a canvas
 * gives them. Its ends are two coloured marks, or two gaps in its border. It refuses a picture that no such maze matches.
 *
 * @example
 * const maze = await parseMazeImage(await readFile("maze.png"));
 */
export async function parseMazeImage(
  picture: Uint8Array | ArrayBuffer | Pixels,
  options?: ParseMazeImageOptions,
): Promise<Maze> {
  const { walls } = readOptions(imageParseOptions, options);
  return new Maze(readGrid(await toPixels(picture, MOST_PIXELS), walls, LIBRARY_CEILING));
}

/** The maze in any file that we read, be it a picture or not. */
export async function readMazeFile(
  bytes: Uint8Array,
  options: Checked<typeof parseOptions>,
  ceiling: Ceiling,
  mostPixels: number = MOST_PIXELS,
): Promise<MazeData> {
  if (!isPicture(bytes)) return readMaze(bytes, options, ceiling);
  refuseWallsAndTerrain(settingsFor({ ...options, walls: undefined }, ceiling), "a picture");
  // For text, `walls` is a list of characters, so a word arrives as its letters.
  const { walls } = readOptions(imageParseOptions, { walls: options.walls?.join("") });
  return readGrid(await decodePicture(bytes, mostPixels), walls, ceiling);
}
