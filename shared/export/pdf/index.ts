import { traceBox } from "../../drawing/markers.ts";
import type { Layer } from "../../drawing/picture.ts";
import type { MazeData } from "../../maze/data.ts";
import { dataOf, type Maze } from "../../maze/maze.ts";
import type { StoredMaze } from "../../maze/stored.ts";
import { type CheckedPictureOptions, type PictureOptions, pictureOptions } from "../../maze/writers/options.ts";
import { drawMaze } from "../../maze/writers/picture.ts";
import { readOptions } from "../../options/read.ts";
import { PdfDocument } from "./document.ts";

/** As in CSS, a pixel is a 96th of an inch. */
const POINTS_PER_PIXEL = 0.75;

/**
 * The maze as a PDF file of one page, which has the size of its SVG.
 *
 * @example
 * await writeFile("maze.pdf", await toPdf(generateMaze({ size: 25 })));
 */
export async function toPdf(maze: Maze | StoredMaze, drawing?: PictureOptions): Promise<Uint8Array<ArrayBuffer>> {
  return writePdf(dataOf(maze), readOptions(pictureOptions, drawing));
}

export async function writePdf(maze: MazeData, options: CheckedPictureOptions): Promise<Uint8Array<ArrayBuffer>> {
  const picture = drawMaze(maze, options);
  const { width, height, margin, scale } = picture;
  const page = { width: width * POINTS_PER_PIXEL, height: height * POINTS_PER_PIXEL };
  const background: Layer = {
    name: "background",
    color: picture.background,
    trace: (pen) => traceBox(pen, -margin / scale, -margin / scale, width / scale, height / scale),
  };
  const document = await PdfDocument.open(page, picture.alt);
  const forms = document.addForms(picture, [background, ...picture.layers]);
  document.draw(forms, { x: 0, y: 0 }, POINTS_PER_PIXEL);
  return document.finish();
}
