// What Amazon KDP asks of a book's interior, measured from the file.
import { describe, expect, test } from "vitest";
import { makeBook, toPdf, toPng } from "../../../shared/export/index.ts";
import { generateMaze } from "../../../shared/index.ts";
import { findProgram } from "../../support/environment.ts";
import { infoOf, marginsOf, poppler, rowsOf, strokesOf } from "../../support/pictures.ts";

const hasPoppler = findProgram(["pdftocairo"], "the tests of the rules for print");

const TRANSPARENCY = /\/(ca|CA|SMask|Transparency)\b/;
const sourceOf = (pdf) => Buffer.from(pdf).toString("latin1");
const seeThrough = await toPng(generateMaze({ seed: 1, size: 2 }), { backgroundColor: "transparent" });

/** pdftohtml rounds to whole pixels, so it is asked for three to a point. */
function typeSizesOf(pdf) {
  const xml = String(poppler("pdftohtml", pdf, "-xml", "-stdout", "-i", "-zoom", "3"));
  return Array.from(xml.matchAll(/<fontspec .*?size="(\d+)"/g), ([, size]) => size / 3);
}

describe.runIf(hasPoppler)("a 6 × 9 inch book", () => {
  describe.each([
    ["large squares", { size: 60, count: 6, perPage: 4, titlePage: true, title: "W".repeat(200), author: "Us" }],
    ["hexagons with icons", { shape: "hex", count: 6, perPage: 6, startIcon: "rabbit", goalIcon: "earth" }],
    ["triangles", { shape: "triangle", size: 40, count: 2, perPage: 2, seed: "W".repeat(190) }],
    ["circles with a picture", { shape: "circle", size: 25, count: 2, startIcon: seeThrough, goalIcon: "cat" }],
    ["hearts on its side", { mask: "heart", size: 30, count: 2, perPage: 2, orientation: "landscape" }],
  ])("of %s", async (_, options) => {
    const pdf = await makeBook({ seed: 1, paper: "6x9in", margin: "0.5in", gutter: "0.25in", ...options });
    const pages = () => Array.from({ length: infoOf(pdf).Pages }, (_, i) => i + 1);

    test("has lines of at least 0.75 pt", () => {
      const widths = pages().flatMap((page) => strokesOf(pdf, page).map(({ width }) => width));
      expect(widths.length).toBeGreaterThanOrEqual(3 * options.count);
      expect(Math.min(...widths)).toBeGreaterThanOrEqual(0.75);
    });

    test("has type of at least 7 pt, in embedded fonts", () => {
      expect(Math.min(...typeSizesOf(pdf))).toBe(7);
      expect(rowsOf("pdffonts", pdf).map((row) => row.match(/Identity-H +(\w+)/)[1])).toEqual(["yes", "yes"]);
    });

    test("has no transparency", () => {
      expect(sourceOf(pdf)).not.toMatch(TRANSPARENCY);
    });

    test("has nothing in its margins or gutter", () => {
      for (const page of pages()) {
        const margins = marginsOf(pdf, page);
        expect(Math.min(...Object.values(margins))).toBeGreaterThanOrEqual(35);
        expect(margins[page % 2 ? "left" : "right"]).toBeGreaterThanOrEqual(53);
      }
    });
  });
});

describe.runIf(hasPoppler)("a PDF", () => {
  test.each([
    ["1.4", TRANSPARENCY, { wallColor: "#00000080" }],
    ["1.6", /\/UserUnit 2/, { cellSize: 200 }],
  ])("declares version %s for %s", async (version, feature, drawing) => {
    const pdf = await toPdf(generateMaze({ seed: 1, rows: 2, cols: 100 }), drawing);
    expect(sourceOf(pdf)).toMatch(feature);
    expect(infoOf(pdf)["PDF version"]).toBe(version);
  });

  test("of version 1.4 has no UserUnit", async () => {
    const source = sourceOf(await makeBook({ seed: 1, count: 1 }));
    expect([source.slice(0, 8), source.includes("/UserUnit")]).toEqual(["%PDF-1.4", false]);
  });
});
