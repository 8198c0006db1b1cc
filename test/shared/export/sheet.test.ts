import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { ICON_NAMES } from "../../../shared/drawing/icon-names.ts";
import { toPdf } from "../../../shared/export/index.ts";
import { generateMaze } from "../../../shared/index.ts";
import { findProgram } from "../../support/environment.ts";
import { infoOf, marginsOf, pagesOf, renderPage, rowsOf, strokesOf } from "../../support/pictures.ts";

const hasPoppler = findProgram(["pdftoppm"], "the tests of a maze on paper");

const maze = generateMaze({ seed: 1, size: 8 });

describe.runIf(hasPoppler)("a maze on paper", () => {
  test("is centred, and reaches the margins", async () => {
    const { left, right, top, bottom } = marginsOf(await toPdf(maze, { paper: "letter", title: "", margin: "1in" }), 1);
    for (const side of [left, right]) expect(Math.abs(side - 72)).toBeLessThanOrEqual(1);
    expect(Math.abs(top - bottom)).toBeLessThanOrEqual(2);
  });

  test("turns the page for a name, unless told not to", async () => {
    const name = generateMaze({ seed: 1, maskText: "MIA" });
    const sizeOf = async (options) => infoOf(await toPdf(name, { paper: "letter", ...options }))["Page size"];
    expect(await sizeOf()).toMatch(/^792 x 612/);
    expect(await sizeOf({ orientation: "portrait" })).toMatch(/^612 x 792/);
  });

  test("has its title, and the way on a second page if asked", async () => {
    expect(pagesOf(await toPdf(maze, { paper: "a4" }))).toEqual(["Mazes\n"]);
    const pdf = await toPdf(maze, { paper: "a4", title: "For Mia", answers: true, solutionColor: "red" });
    expect(pagesOf(pdf)).toEqual(["For Mia\n", "For Mia\n"]);
    const hasWay = (page) => strokesOf(pdf, page).some(({ color }) => color.join() === "255,0,0");
    expect([1, 2].map(hasWay)).toEqual([false, true]);
  });

  test("has a different drawing in lines for each icon", async () => {
    const pages = new Set();
    for (const startIcon of [undefined, ...ICON_NAMES]) {
      const pdf = await toPdf(maze, { paper: "3x3in", margin: "0pt", startIcon });
      expect(rowsOf("pdfimages", pdf, "-list")).toEqual([]);
      pages.add(renderPage(pdf, 1, 72).data.toString("base64"));
    }
    expect(pages.size).toBe(1 + ICON_NAMES.length);
  });

  test("lays a PNG icon on the background, the right way up", async () => {
    const [magenta, faintBlack] = [Buffer.of(255, 0, 255, 255), Buffer.of(0, 0, 0, 51)];
    const goalIcon = PNG.sync.write({ width: 1, height: 2, data: Buffer.concat([magenta, faintBlack]) });
    const { data } = renderPage(await toPdf(maze, { paper: "a5", goalIcon, backgroundColor: "yellow" }), 1, 72);
    const [upper, lower] = [Buffer.of(255, 0, 255, 255), Buffer.of(204, 204, 0, 255)].map((pixel) =>
      data.lastIndexOf(Buffer.concat([pixel, pixel, pixel])),
    );
    expect(upper).toBeGreaterThan(0);
    expect(lower).toBeGreaterThan(upper);
  });
});

test.each([
  [{ title: "For Mia" }, "without paper"],
  [{ answers: true }, "without paper"],
  [{ paper: "a4", cellSize: 9 }, "with paper"],
  [{ paper: "a4", gutter: "1in" }, 'Unknown option "gutter"'],
  [{ paper: "a4", title: "迷" }, "U+8FF7"],
  [{ paper: "1x1in" }, "no room"],
])("a PDF with %j is refused", async (options, words) => {
  await expect(toPdf(maze, options)).rejects.toThrow(words);
});
