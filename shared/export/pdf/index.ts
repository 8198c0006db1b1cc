import { type Layer, traceBox } from "../../drawing/picture.ts";
import { checkWallWidth } from "../../maze/drawing/layers.ts";
import { pictureOptions } from "../../maze/drawing/options.ts";
import { drawMaze } from "../../maze/drawing/picture.ts";
import type { MazeData } from "../../maze/model/data.ts";
import { dataOf } from "../../maze/model/data-of.ts";
import type { Maze } from "../../maze/model/maze.ts";
import type { StoredMaze } from "../../maze/model/stored.ts";
import { checkConflicts } from "../../options/conflicts.ts";
import { type Checked, type Given, readOptions } from "../../options/read.ts";
import { checkPageSetup } from "../print/check.ts";
import { fontOption, sheetOptions } from "../print/options.ts";
import { POINTS_PER_PIXEL } from "../print/paper.ts";
import { checkSheetText, printSheet } from "../print/sheet.ts";
import { PdfDocument } from "./document.ts";

export const pdfOptions = {
  ...pictureOptions,
  ...sheetOptions,
  paper: {
    ...sheetOptions.paper,
    excludes: [
      { when: [undefined], options: Object.keys(sheetOptions) },
      { options: ["cellSize"], why: "the maze fills the page" },
    ],
  },
};

const libraryOptions = { ...pdfOptions, font: { ...fontOption.font, needs: { anyOf: ["paper"] } } };

export type PdfOptions = Given<typeof libraryOptions>;

/**
 * The maze as a PDF file. With `paper` it fills such a page; without, the page has the size of its SVG.
 *
 * @example
 * await writeFile("maze.pdf", await toPdf(generateMaze({ size: 25 }), { paper: "a4", answers: true }));
 */
export async function toPdf(maze: Maze | StoredMaze, drawing?: PdfOptions): Promise<Uint8Array<ArrayBuffer>> {
  return writePdf(dataOf(maze), readOptions(libraryOptions, drawing));
}

/** The checks of `writePdf` that need no maze. */
export async function checkPdf(options: Checked<typeof pdfOptions>): Promise<void> {
  checkConflicts(pdfOptions, options);
  if (options.paper === undefined) return checkWallWidth(options);
  await checkPageSetup(options.paper, options, (type) => checkSheetText(type, options));
}

export async function writePdf(maze: MazeData, options: Checked<typeof pdfOptions>): Promise<Uint8Array<ArrayBuffer>> {
  checkConflicts(libraryOptions, options);
  if (options.paper !== undefined) return printSheet(maze, options.paper, options);
  const picture = drawMaze(maze, options);
  const { width, height, margin, scale } = picture;
  const page = { width: width * POINTS_PER_PIXEL, height: height * POINTS_PER_PIXEL };
  const background: Layer = {
    name: "background",
    color: picture.background,
    trace: (pen) => traceBox(pen, -margin / scale, -margin / scale, width / scale, height / scale),
  };
  const document = await PdfDocument.create(page, picture.alt);
  document.addPage(page);
  const forms = document.addLayers(picture, [background, ...picture.layers]);
  document.draw(forms, { x: 0, y: 0 }, POINTS_PER_PIXEL);
  return document.finish();
}
