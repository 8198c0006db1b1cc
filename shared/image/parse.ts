import type { Pixels } from "../drawing/picture.ts";
import { badFile } from "../errors.ts";
import { type Ceiling, LIBRARY_CEILING } from "../maze/model/ceiling.ts";
import type { MazeData } from "../maze/model/data.ts";
import { Maze } from "../maze/model/maze.ts";
import type { ThinWallDraft } from "../maze/reading/drafts.ts";
import { gapsIn } from "../maze/reading/end-finder.ts";
import type { parseOptions } from "../maze/reading/options.ts";
import { readMaze } from "../maze/reading/parse.ts";
import { refuseWallsAndTerrain, settingsFor } from "../maze/reading/settings.ts";
import type { Checked } from "../options/read.ts";
import { readCells } from "./cells.ts";
import { decodePicture, isPicture, MOST_PIXELS, toPixels } from "./decode.ts";
import { refuseDoubtful } from "./doubts.ts";
import { type Ink, inkings } from "./ink.ts";
import { findLattice, type Lattice } from "./lattice.ts";

const READABLE = "A maze is read from a computer-drawn PNG of square cells, with its walls upright and level.";

/**
 * Reads the maze in a computer-drawn picture of square cells: the bytes of a PNG, or pixels in RGBA, as a canvas gives
 * them. Its ends are the two gaps in its border.
 *
 * @example
 * const maze = await parseMazeImage(await readFile("maze.png"));
 */
export async function parseMazeImage(picture: Uint8Array | ArrayBuffer | Pixels): Promise<Maze> {
  return new Maze(readPixels(await toPixels(picture, MOST_PIXELS), LIBRARY_CEILING));
}

/** The maze in any file that we read, be it a picture or not. */
export async function readMazeFile(
  bytes: Uint8Array,
  options: Checked<typeof parseOptions>,
  ceiling: Ceiling,
  mostPixels: number = MOST_PIXELS,
): Promise<MazeData> {
  if (!isPicture(bytes)) return readMaze(bytes, options, ceiling);
  refuseWallsAndTerrain(settingsFor(options, ceiling), "a picture");
  return readPixels(await decodePicture(bytes, mostPixels), ceiling);
}

/** Which colour is wall shows in the result: a maze has a border, and that has two gaps or none. */
function readPixels(pixels: Pixels, ceiling: Ceiling): MazeData {
  let best: { ink: Ink; lattice: Lattice; rooms: ThinWallDraft; breaches: number } | undefined;
  for (const ink of inkings(pixels)) {
    const lattice = findLattice(ink);
    const rooms = lattice && readCells(ink, lattice, ceiling);
    if (!rooms) continue;
    const border = rooms.border();
    const { start } = rooms.ends();
    const breaches = border.filter(Boolean).length - (start ? gapsIn(border).flat().length : 0);
    const isSure = start !== null && breaches <= 2;
    if (isSure || !best || breaches < best.breaches) best = { ink, lattice, rooms, breaches };
    if (isSure) break;
  }
  if (!best)
    throw badFile(`This picture seems to be a photograph, a maze of other cells than squares, or no maze. ${READABLE}`);
  refuseDoubtful(best.ink, best.lattice, best.rooms);
  return best.rooms.toMaze();
}
