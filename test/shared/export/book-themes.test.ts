import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { fillBook } from "../../../shared/export/book/contents.ts";
import { insideMarginFor } from "../../../shared/export/book/kdp.ts";
import { bookOptions } from "../../../shared/export/book/options.ts";
import { planBook } from "../../../shared/export/book/plan.ts";
import { printBook } from "../../../shared/export/book/printer.ts";
import { mazeFormats, optionsOf, solutionToDraw, withSolution } from "../../../shared/export/formats.ts";
import { makeBook, toPdf, toPng } from "../../../shared/export/index.ts";
import { generateMaze, solveMaze } from "../../../shared/index.ts";
import { dataOf } from "../../../shared/maze/model/data-of.ts";
import { readOptions } from "../../../shared/options/read.ts";
import { findProgram } from "../../support/environment.ts";
import { pagesOf, poppler, renderPage } from "../../support/pictures.ts";

const hasPoppler = findProgram(["pdftoppm"], "the tests of themed books");
const small = { seed: "s", size: 5, count: 2 };
const plan = (options) => planBook(readOptions(bookOptions, { ...small, ...options }));
const mazesOf = (options) => fillBook(plan(options)).flatMap(({ mazes }) => mazes);
const textOf = async (options) => pagesOf(await makeBook({ ...small, ...options }));
const font = readFileSync("node_modules/pdfjs-dist/standard_fonts/LiberationSans-Regular.ttf");

function withBlankTable(tag) {
  const [start, length] = [8, 12].map((offset) => font.readUInt32BE(font.indexOf(tag) + offset));
  return Uint8Array.from(font).fill(0, start, start + length);
}

test("the book's cycle runs on through sections, which override it", () => {
  const cycle = [{ prompt: "a", shape: "hex" }, { prompt: "b" }, { prompt: "c", goalIcon: "key" }];
  const sections = [{}, {}, { prompt: "own" }, { prompt: "own", cycle: [{}, { prompt: "turn" }] }];
  const mazes = mazesOf({ cycle, sections, goalIcon: "flag" });
  expect(mazes.map(({ theme }) => theme.prompt).join(" ")).toBe("a b c a own own own turn");
  expect(mazes.slice(0, 4).map(({ theme }) => theme.goalIcon)).toEqual(["flag", "flag", "key", "flag"]);
  expect(mazes.slice(0, 4).map(({ maze }) => maze.options.shape)).toEqual(["hex", undefined, undefined, "hex"]);
});

test("a book that gets harder keeps its sizes and grades in order", () => {
  const mazes = mazesOf({ count: 24, size: 6, sizeTo: 9, difficulty: "rising", order: "difficulty" });
  const sizes = mazes.map(({ maze }) => maze.grid.cellCount);
  expect(sizes).toEqual(sizes.toSorted((a, b) => a - b));
  expect(mazes.map(({ grade }) => grade)).toEqual(["easy", "medium", "hard"].flatMap((each) => Array(8).fill(each)));
});

test("no maze comes twice, across sections too", () => {
  const mazes = mazesOf({ size: 2, algo: "wilson", sections: [{}, {}] });
  expect(new Set(mazes.map(({ maze }) => maze.open.join())).size).toBe(4);
  expect(() => mazesOf({ size: 2, algo: "wilson", count: 5 })).toThrow(/too few different mazes.*after 4/);
});

test.each([
  [{ cycle: [{}, { colour: 1 }] }, /entry 2 of cycle: Unknown option/],
  [{ frontMatter: [{ title: "x" }] }, /page 1 of frontMatter: text is missing/],
  [{ frontMatter: [{ text: "x\n".repeat(200) }] }, /too much text on page 1/],
  [{ sections: [{}, { prompt: "迷" }] }, /section 2: prompt .*U\+8FF7/],
  [{ lang: "ja" }, /lang ja needs a font/],
  [{ font, title: "迷" }, /title .*which the font lacks\.$/],
  [{ font: font.subarray(0, 3000) }, /font is damaged/],
  [{ font: withBlankTable("glyf") }, /font is damaged/],
  [{ font: withBlankTable("post") }, /font is damaged/],
  [{ font: new Uint8Array(9) }, /font is damaged/],
])("a bad book is refused: %#", (options, message) =>
  expect(makeBook({ ...small, ...options })).rejects.toThrow(message),
);

test("KDP's inside margin grows after 150, 300, 500 and 700 pages", () => {
  const inches = [150, 151, 300, 301, 500, 501, 700, 701].map((pages) => insideMarginFor(pages) / 72);
  expect(inches).toEqual([0.375, 0.5, 0.5, 0.625, 0.625, 0.75, 0.75, 0.875]);
});

test.each([
  [{}, /^$/],
  [{ count: 2 }, /^KDP needs at least 24 pages, and this book has 5\./],
  [{ paper: "a3" }, /^KDP takes pages/],
  [{ margin: "0.2in" }, /^KDP needs a margin[^\n]*$/],
  [{ margin: "0.3in", gutter: "0in" }, /^KDP needs 0.375 in at the spine/],
  [{ wallWidth: 0.5 }, /^KDP needs lines/],
  [{ wallColor: "#00000080" }, /^KDP needs solid colours/],
])("KDP's faults with %j", async (options, faults) => {
  const { kdpFaults } = await printBook(plan({ count: 12, singleSided: true, ...options }));
  expect(kdpFaults.join("\n")).toMatch(faults);
});

describe.runIf(hasPoppler)("as poppler reads it", () => {
  test("front matter follows the title page, and the page count is true", async () => {
    const frontMatter = [{ text: "© 2027\nAll rights reserved" }, { title: "How to play", text: "Draw a line." }];
    const { pdf, pages } = await printBook(
      plan({ titlePage: true, singleSided: true, frontMatter, prompt: "Go home" }),
    );
    const text = pagesOf(pdf);
    expect(text).toHaveLength(pages);
    expect(text[2]).toMatch(/© 2027\s+All rights reserved/);
    expect(text[4]).toMatch(/How to play\s+Draw a line/);
    expect(text[6]).toMatch(/Maze 1\s+Go home/);
  });

  test("an icon's resolution is the printed one", async () => {
    const { pdf, kdpFaults } = await printBook(plan({ startIcon: await toPng(generateMaze({ size: 2, seed: 1 })) }));
    const rows = String(poppler("pdfimages", pdf, "-list"))
      .trim()
      .split("\n")
      .slice(2);
    const lowest = Math.min(...rows.map((row) => Number(row.trim().split(/\s+/)[12])));
    expect(Math.abs(kdpFaults.join().match(/printed at (\d+)/)[1] - lowest)).toBeLessThanOrEqual(1);
  });

  test("without gutter, the spine has the margin that KDP asks for", async () => {
    const book = { ...small, count: 76, singleSided: true, answers: false, margin: "0.25in" };
    expect(await makeBook(book)).toEqual(await makeBook({ ...book, gutter: "0.25in" }));
  });

  test.each(["es", "fr", "de", "pt"])("a book in %s has no English word", async (lang) => {
    const text = (await textOf({ lang, count: 3, difficulty: "rising" })).join();
    expect(text).toMatch(/Lab[eyi]rint/);
    expect(text).not.toMatch(/Maze|Answers|easy|medium|hard|seed|score/);
  });

  test("labels override the language, and a sheet has a language and a prompt", async () => {
    expect((await textOf({ lang: "de", labels: { maze: "Nr. {n}" } }))[0]).toMatch(/Labyrinthe.*Nr\. 1.*Wertung/s);
    const sheet = await toPdf(generateMaze({ seed: 1 }), { paper: "a5", lang: "fr", prompt: "Allez" });
    expect(pagesOf(sheet)[0]).toMatch(/Labyrinthes\s+Allez/);
  });

  test("the only maze of an outline has no grade", async () => {
    const book = { size: undefined, mask: ".....", count: 3, difficulty: "rising", unique: false };
    expect((await textOf(book)).join()).not.toMatch(/easy|medium|hard/);
  });

  test("a font is embedded as a subset", async () => {
    const pdf = await makeBook({ ...small, font });
    expect(String(poppler("pdffonts", pdf))).toMatch(/-\n\S*LiberationSans.*\n$/);
    expect(pdf.length).toBeLessThan(font.length / 4);
  });

  test("a sheet's answer is the one that the search options give", async () => {
    const maze = generateMaze({ seed: 1, size: 8, braid: 1 });
    const options = readOptions(optionsOf(mazeFormats.pdf), {
      paper: "a5",
      answers: true,
      diagonal: true,
      cutCorners: true,
    });
    const found = solutionToDraw(dataOf(maze), options);
    const sheet = await mazeFormats.pdf.write(dataOf(maze), withSolution(options, found));
    const solved = await toPdf(maze, { paper: "a5", solution: solveMaze(maze, { diagonal: true, cutCorners: true }) });
    const plain = await toPdf(maze, { paper: "a5", answers: true });
    const isSame = (one, other) =>
      Buffer.from(renderPage(...one, 50).data).equals(Buffer.from(renderPage(...other, 50).data));
    expect([isSame([sheet, 1], [plain, 1]), isSame([sheet, 2], [solved, 1]), isSame([sheet, 2], [plain, 2])]).toEqual([
      true,
      true,
      false,
    ]);
  });
});
