import { describe, expect, test } from "vitest";
import { makeBook, toPdf } from "../../../shared/export/index.ts";
import { PdfDocument } from "../../../shared/export/pdf/document.ts";
import { generateMaze } from "../../../shared/index.ts";
import { pictureOptions } from "../../../shared/maze/drawing/options.ts";
import { drawMaze } from "../../../shared/maze/drawing/picture.ts";
import { dataOf } from "../../../shared/maze/model/data-of.ts";
import { readOptions } from "../../../shared/options/read.ts";
import { findProgram } from "../../support/environment.ts";
import { renderPage } from "../../support/pictures.ts";

const hasPoppler = findProgram(["pdftoppm"], "the tests of repeated marks");

const SIZE = 24;
const goal = Array.from({ length: SIZE * SIZE }, (_, i) => [i % SIZE, Math.floor(i / SIZE)]).slice(1);
const OPTIONS = { size: SIZE, seed: 1, start: [0, 0], goal };

const refersToMark = (pdf) => /\/XObject <<\s+\/M /.test(Buffer.from(pdf).toString("latin1"));

/** How many separate patches of the goals' red a page has. */
function countStars(pdf, page) {
  const { width, data } = renderPage(pdf, page, 150);
  const red = new Set();
  for (let i = 0; i < data.length; i += 4) if (data[i] > 190 && data[i + 1] < 60 && data[i + 2] > 60) red.add(i / 4);
  const around = [-width, 0, width].flatMap((row) => [row - 1, row, row + 1]);
  let count = 0;
  for (const first of red) {
    count++;
    for (const patch = [first]; patch.length > 0; ) {
      const pixel = patch.pop();
      for (const step of around) if (red.delete(pixel + step)) patch.push(pixel + step);
    }
  }
  return count;
}

describe.runIf(hasPoppler)("a PDF of many goals", { tags: "large" }, () => {
  test.each(["square", "hex", "triangle"])("in a %s maze looks as it does with one plain path", async (shape) => {
    const picture = drawMaze(dataOf(generateMaze({ ...OPTIONS, shape })), readOptions(pictureOptions));
    const write = async (layers) => {
      const document = await PdfDocument.create(picture, "");
      document.addPage(picture);
      document.draw(document.addLayers(picture, layers), { x: 0, y: 0 }, 1);
      return document.finish();
    };
    const files = [await write(picture.layers), await write(picture.layers.map(({ repeats, ...plain }) => plain))];
    expect(files.map(refersToMark)).toEqual([true, false]);
    const [marked, plain] = files.map((pdf) => renderPage(pdf, 1, 144).data);
    // Corners are rounded to a hundredth of a pixel, and poppler shades an edge in steps.
    expect(marked.filter((value, i) => Math.abs(value - plain[i]) > 64)).toHaveLength(0);
  });

  test.each([{}, { paper: "a4" }, { paper: "a4", goalIcon: "flag" }])(
    "with %j has a star for each",
    async (drawing) => {
      const pdf = await toPdf(generateMaze(OPTIONS), drawing);
      expect(refersToMark(pdf)).toBe(true);
      expect(countStars(pdf, 1)).toBe(goal.length);
    },
  );

  test.each([{}, { goalIcon: "flag" }])("as a book with %j has them on each page and in the key", async (look) => {
    const pdf = await makeBook({ ...OPTIONS, ...look, count: 2, titlePage: false, answersPerPage: 1 });
    expect(refersToMark(pdf)).toBe(true);
    expect([1, 2, 4].map((page) => countStars(pdf, page))).toEqual(Array(3).fill(goal.length));
  });
});
