import { describe, expect, test } from "vitest";
import { makeBook } from "../../../shared/export/index.ts";
import { findProgram } from "../../support/environment.ts";
import { renderPage } from "../../support/pictures.ts";

const hasPoppler = findProgram(["pdftoppm"], "the tests of colours in print");
const book = { seed: 1, count: 1, size: 6, paper: "a5" };

function countPixels(pdf, page, matches) {
  const { data } = renderPage(pdf, page, 72);
  let count = 0;
  for (let i = 0; i < data.length; i += 4) if (matches(data[i], data[i + 1], data[i + 2])) count++;
  return count;
}

describe.runIf(hasPoppler)("colours in a book", () => {
  const isColored = (red, green, blue) => red !== green || green !== blue;

  test.each(["black", "#888"])("a solution in %s leaves no colour on any page", async (solutionColor) => {
    const pdf = await makeBook({ ...book, solutionColor });
    expect([1, 2].map((page) => countPixels(pdf, page, isColored))).toEqual([0, 0]);
  });

  test("a coloured solution keeps the coloured ends", async () => {
    expect(countPixels(await makeBook(book), 1, isColored)).toBeGreaterThan(100);
  });

  test.each([
    ["title page", 1],
    ["maze's page", 2],
  ])("light icons show on the %s", async (_, page) => {
    const dark = { ...book, titlePage: true, wallColor: "white", backgroundColor: "navy" };
    const [cat, key] = await Promise.all(["cat", "key"].map((startIcon) => makeBook({ ...dark, startIcon })));
    expect(renderPage(cat, page, 72).data.equals(renderPage(key, page, 72).data)).toBe(false);
  });
});
