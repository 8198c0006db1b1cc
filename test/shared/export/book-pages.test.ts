import { describe, expect, test } from "vitest";
import { makeBook } from "../../../shared/export/index.ts";
import { generateMaze } from "../../../shared/index.ts";
import { findProgram } from "../../support/environment.ts";
import { isLinked, SHAPES, wallsOf } from "../../support/mazes.ts";
import { marginsOf, pagesOf, poppler, renderPage } from "../../support/pictures.ts";
import { edgesOf } from "../../support/tilings.ts";

const hasPoppler = findProgram(["pdftoppm"], "the tests of a book's pages");

const isBlack = (red, green, blue) => red + green + blue < 3 * 60;
const isOrange = (red, green, blue) => red > 230 && Math.abs(green - 113) < 10 && blue < 40;

/** The places of the pixels that pass a test. */
function find({ width, data }, passes) {
  const places = [];
  for (let i = 0; i < data.length; i += 4) {
    if (passes(data[i], data[i + 1], data[i + 2])) places.push([(i / 4) % width, Math.floor(i / 4 / width)]);
  }
  return places;
}

/** The options that a reader finds at the foot of a page and under its one maze. */
function smallPrintOf(page) {
  const [, shared, difficulty, seed] = page.match(/^(algo .*) \d+\nMaze \d+(?: · (\w+))?\nseed (.*) · score/m);
  return { ...Object.fromEntries(shared.split(" · ").map((pair) => pair.split(" "))), seed, difficulty };
}

/** Where poppler draws the walls of a page's maze: the matrix of its one path in thick black lines. */
function placementOf(pdf, page) {
  const svg = String(poppler("pdftocairo", pdf, "-svg", "-f", `${page}`, "-l", `${page}`));
  const [scale, , , , left, top] = svg
    .match(/stroke(?:="|:)rgb\(0%, ?0%, ?0%\).*matrix\((.*?)\)/)[1]
    .split(",")
    .map(Number);
  // A book traces a cell as 10 units.
  return ([x, y]) => [left + scale * 10 * x, top + scale * 10 * y];
}

describe.runIf(hasPoppler)("a book's pages", () => {
  test.each([
    ...SHAPES.map((shape) => ({ shape, size: 6 })),
    { algo: "growing-tree", pick: "random", rows: 7, cols: 5, braid: 0.5, difficulty: "rising" },
    { mask: "heart", shape: "triangle", size: 20, ends: "farthest" },
    { mask: "...X../...X..", islands: "bridge", cols: 12, start: "1,1", goal: "0,3;11,3" },
    { maskText: "HI" },
  ])("of %j show different mazes, which their small print makes again", async (options) => {
    const pdf = await makeBook({ ...options, seed: "class 3", count: 2, answers: false });
    const mazes = pagesOf(pdf).map((page) => generateMaze(smallPrintOf(page)));
    expect(wallsOf(mazes[0])).not.toEqual(wallsOf(mazes[1]));

    const difficulty = options.difficulty && "hard";
    expect(mazes[1].toJSON()).toEqual(generateMaze({ ...options, seed: "class 3-2", difficulty }).toJSON());
    const [picture, place] = [renderPage(pdf, 2, 72), placementOf(pdf, 2)];
    for (const { cell, behind, middle } of edgesOf(mazes[1]).filter(({ inner }) => inner)) {
      const [x, y] = place(middle);
      const isDark = [-0.5, 0.5].some((dx) => [-0.5, 0.5].some((dy) => picture.at(x + dx, y + dy)[0] < 128));
      expect(isDark, `${cell} to ${behind}`).toBe(!isLinked(mazes[1], cell, behind));
    }
  });

  test.each([
    { perPage: 1, size: 60, start: "0,30", goal: "59,30" },
    { perPage: 2, rows: 5, cols: 60, shape: "triangle", paper: "letter" },
    { perPage: 4, size: 40, shape: "hex", title: "W".repeat(200) },
    { perPage: 6, size: 10, shape: "circle", seed: "W".repeat(198) },
  ])("keep a margin of 18 mm with $perPage to a page", async (options) => {
    const pdf = await makeBook({ seed: 1, count: options.perPage, ...options });
    for (const page of [1, 2]) expect(Math.min(...Object.values(marginsOf(pdf, page)))).toBeGreaterThanOrEqual(50);
  });

  test("show the way in the answer key alone", async () => {
    const pdf = await makeBook({ seed: 1, size: 6, count: 1 });
    const [puzzle, answer] = [1, 2].map((page) => find(renderPage(pdf, page, 50), isOrange).length);
    expect(puzzle).toBe(0);
    expect(answer).toBeGreaterThan(100);
  });

  test("mark an end on the outline with an arrow, and one inside with a halo", async () => {
    const pdf = await makeBook({ seed: 1, size: 41, count: 1, goal: "20,20" });
    const [page, place] = [renderPage(pdf, 1, 72), placementOf(pdf, 1)];
    expect(isBlack(...page.at(...place([0.5, -0.6])))).toBe(true);
    const halo = find(page, (...color) => color.every((channel) => channel === 204));
    const [x, y] = place([20.5, 20.5]);
    expect(halo.filter((pixel) => Math.hypot(pixel[0] - x, pixel[1] - y) < 10).length).toBeGreaterThan(100);
  });
});
