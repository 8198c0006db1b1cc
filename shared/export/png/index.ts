import type { Picture } from "../../drawing/picture.ts";
import { InputError } from "../../input-error.ts";
import type { Grid } from "../../maze/grid.ts";
import { checkMaze, type Maze } from "../../maze/maze.ts";
import { type PictureOptions, pictureOptions } from "../../maze/writers/options.ts";
import { drawMaze, frameOf } from "../../maze/writers/picture.ts";
import { readOptions } from "../../options/read.ts";
import { grouped } from "../../words.ts";
import { toPalette } from "./palette.ts";
import { rasterise } from "./raster.ts";

/** Making a PNG takes about 8 bytes a pixel. */
const MOST_PIXELS = 8192 * 8192;

/** The maze as a PNG file, of the same size as its SVG. */
export async function toPng(maze: Maze, drawing?: PictureOptions): Promise<Uint8Array<ArrayBuffer>> {
  checkMaze(maze);
  const options = readOptions(pictureOptions, drawing);
  countPixels(maze.grid, options.cellSize, MOST_PIXELS);
  return pictureToPng(drawMaze(maze, options));
}

/** Refuses more than `most`, and says what would fit. */
export function countPixels(grid: Grid, cellSize: number, most: number): number {
  const geometry = grid.shape.geometry(grid);
  const pixelsAt = (size: number): number => frameOf(geometry, size).width * frameOf(geometry, size).height;
  if (pixelsAt(cellSize) <= most) return pixelsAt(cellSize);
  let fitting = Math.floor(cellSize);
  while (fitting > 0 && pixelsAt(fitting) > most) fitting--;
  const advice = fitting > 0 ? `Set cellSize to ${fitting} or less, or use svg` : "Use svg";
  throw new InputError(
    `At cellSize ${cellSize} the PNG has ${grouped(pixelsAt(cellSize))} pixels, and the most allowed is ${grouped(most)}. ${advice} or pdf.`,
  );
}

export async function pictureToPng(picture: Picture): Promise<Uint8Array<ArrayBuffer>> {
  const { encode } = await import("fast-png");
  const { data, palette } = toPalette(rasterise(picture));
  const isOpaque = palette[0][3] === 255;
  return encode({
    width: picture.width,
    height: picture.height,
    channels: 1,
    data,
    palette: isOpaque ? palette.map((color) => color.slice(0, 3)) : palette,
    // A PNG's text is Latin-1, so other characters are written as HTML would.
    text: { Description: picture.alt.replace(/[^ -~¡-ÿ]/gu, (character) => `&#${character.codePointAt(0)};`) },
  }) as Uint8Array<ArrayBuffer>;
}
