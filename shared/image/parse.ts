import type { Pixels } from "../drawing/picture.ts";
import { badFile, InputError } from "../errors.ts";
import { checkFormat } from "../files.ts";
import { type Ceiling, LIBRARY_CEILING } from "../maze/model/ceiling.ts";
import type { MazeData } from "../maze/model/data.ts";
import { Maze } from "../maze/model/maze.ts";
import type { ThinWallDraft } from "../maze/reading/drafts.ts";
import { gapsIn } from "../maze/reading/end-finder.ts";
import type { parseOptions } from "../maze/reading/options.ts";
import { readMaze } from "../maze/reading/parse.ts";
import { refuseWallsAndTerrain, settingsFor } from "../maze/reading/settings.ts";
import type { Checked } from "../options/read.ts";
import { quote } from "../words.ts";
import { readCells } from "./cells.ts";
import { refuseDoubtful } from "./doubts.ts";
import { type Ink, inkings } from "./ink.ts";
import { findLattice, type Lattice } from "./lattice.ts";
import { checkPixels, decodePng, isPng } from "./png.ts";

/** Reading takes about 6 bytes a pixel. */
export const MOST_PIXELS = 8192 * 8192;

const READABLE = "A maze is read from a computer-drawn PNG of square cells, with its walls upright and level.";

/**
 * Reads the maze in a computer-drawn picture of square cells: the bytes of a PNG, or pixels in RGBA, as a canvas gives
 * them. Its ends are the two gaps in its border.
 *
 * @example
 * const maze = await parseMazeImage(await readFile("maze.png"));
 */
export async function parseMazeImage(picture: Uint8Array | ArrayBuffer | Pixels): Promise<Maze> {
  const given = picture instanceof ArrayBuffer ? new Uint8Array(picture) : picture;
  return new Maze(readPixels(await pixelsOf(given, MOST_PIXELS), LIBRARY_CEILING));
}

/** The maze in any file that we read, be it a picture or not. */
export async function readMazeFile(
  bytes: Uint8Array,
  options: Checked<typeof parseOptions>,
  ceiling: Ceiling,
  mostPixels: number = MOST_PIXELS,
): Promise<MazeData> {
  if (!isPng(bytes)) return readMaze(bytes, options, ceiling);
  refuseWallsAndTerrain(settingsFor(options, ceiling), "a picture");
  return readPixels(await decodePng(bytes, mostPixels), ceiling);
}

async function pixelsOf(picture: Uint8Array | Pixels, mostPixels: number): Promise<Pixels> {
  if (ArrayBuffer.isView(picture)) {
    if (isPng(picture)) return decodePng(picture, mostPixels);
    checkFormat(new TextDecoder().decode(picture.subarray(0, 1000)), READABLE);
    throw badFile(`This file is no PNG. ${READABLE} parseMaze reads text.`);
  }
  const { width, height, data } = picture ?? {};
  if (![width, height].every((side) => Number.isInteger(side) && side > 0)) {
    throw new InputError(`picture must be the bytes of a PNG, or { width, height, data }, not ${quote(picture)}.`);
  }
  checkPixels(picture, mostPixels);
  if (data?.length !== 4 * width * height) {
    throw new InputError(
      `The data of ${width}×${height} pixels in RGBA has ${4 * width * height} bytes, not ${data?.length}.`,
    );
  }
  return picture;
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
