import type { Picture } from "../../drawing/picture.ts";
import { tooLarge, type Wording } from "../../errors.ts";
import { geometryOf } from "../../maze/drawing/geometry/index.ts";
import { frameOf } from "../../maze/drawing/layers.ts";
import { type CheckedPictureOptions, type PictureOptions, pictureOptions } from "../../maze/drawing/options.ts";
import { drawMaze } from "../../maze/drawing/picture.ts";
import type { MazeData } from "../../maze/model/data.ts";
import { dataOf } from "../../maze/model/data-of.ts";
import type { Grid } from "../../maze/model/grid.ts";
import type { Maze } from "../../maze/model/maze.ts";
import type { StoredMaze } from "../../maze/model/stored.ts";
import { readOptions } from "../../options/read.ts";
import { grouped } from "../../words.ts";
import { toPalette } from "./palette.ts";
import { rasterise } from "./raster.ts";

/** Making a PNG takes several bytes a pixel. */
const MOST_PIXELS = 8192 * 8192;

/**
 * The maze as a PNG file, of the same size as its SVG.
 *
 * @example
 * await writeFile("maze.png", await toPng(generateMaze(), { cellSize: 32 }));
 */
export async function toPng(maze: Maze | StoredMaze, drawing?: PictureOptions): Promise<Uint8Array<ArrayBuffer>> {
  return writePng(dataOf(maze), readOptions(pictureOptions, drawing));
}

export async function writePng(maze: MazeData, options: CheckedPictureOptions): Promise<Uint8Array<ArrayBuffer>> {
  countPixels(maze.grid, options.cellSize, MOST_PIXELS);
  return pictureToPng(drawMaze(maze, options));
}

/** The number of pixels in a maze's PNG. Above `most` it throws an error that names a cell size that would fit. */
export function countPixels(grid: Grid, cellSize: number, most: number): number {
  const geometry = geometryOf(grid);
  const pixelsAt = (size: number): number => frameOf(geometry, size).width * frameOf(geometry, size).height;
  if (pixelsAt(cellSize) <= most) return pixelsAt(cellSize);
  let fitting = Math.floor(cellSize);
  while (fitting > 0 && pixelsAt(fitting) > most) fitting--;
  const message: Wording = (spell) => {
    const advice = fitting > 0 ? `Set ${spell("cellSize")} to ${fitting} or less, or use svg` : "Use svg";
    return `At ${spell("cellSize")} ${cellSize} the PNG has ${grouped(pixelsAt(cellSize))} pixels, and the most allowed is ${grouped(most)}. ${advice} or pdf.`;
  };
  throw tooLarge(message, "cellSize", cellSize);
}

export async function pictureToPng(picture: Picture): Promise<Uint8Array<ArrayBuffer>> {
  const { encode } = await import("fast-png");
  const { data, palette } = toPalette(rasterise(picture));
  // The palette is sorted by alpha, so if its first colour is opaque, they all are.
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
