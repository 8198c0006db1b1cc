import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { makeBook, toPdf } from "../../../shared/export/index.ts";
import { generateMaze } from "../../../shared/index.ts";
import { findProgram } from "../../support/environment.ts";
import { marginsOf, renderPage, strokesOf } from "../../support/pictures.ts";

const hasPoppler = findProgram(["pdftoppm"], "the tests of icons on a page");

/** A magenta disc, which shows where an icon stands. The rest is see-through. */
function disc() {
  const data = Buffer.alloc(4 * 64 * 64);
  for (let i = 0; i < 64 * 64; i++) {
    if (Math.hypot((i % 64) - 31.5, (i >> 6) - 31.5) < 32) data.set([255, 0, 255, 255], 4 * i);
  }
  return PNG.sync.write({ width: 64, height: 64, data });
}

test
  .runIf(hasPoppler)
  .each([
    { shape: "triangle", size: 8 },
    { shape: "hex", size: 30 },
    { shape: "circle", size: 12, ends: "farthest-edge" },
    { mask: "cat" },
    { mask: "star", shape: "hex" },
    { mask: "bear", smooth: true, size: 10 },
    { mask: "butterfly", smooth: true, size: 12 },
  ])("the icons of %j stand large on open paper, within the margins", async (options) => {
  const look = { paper: "letter", margin: "36pt", startIcon: disc(), goalIcon: disc(), wallColor: "blue" };
  const pdf = await toPdf(generateMaze({ ...options, seed: 1 }), look);
  const page = renderPage(pdf, 1, 72);
  const isIcon = (x, y) => page.at(x, y).slice(0, 3).join() === "255,0,255";
  const isWall = (x, y) => page.at(x, y)[0] < 128 && page.at(x, y)[2] > 200;
  let [area, touching] = [0, 0];
  for (let y = 2; y < 790; y++) {
    for (let x = 2; x < 610; x++) {
      if (!isIcon(x, y)) continue;
      area++;
      if (isWall(x - 2, y) || isWall(x + 2, y) || isWall(x, y - 2) || isWall(x, y + 2)) touching++;
    }
  }
  // Two discs, each at least 40 points across.
  expect(area).toBeGreaterThan(2 * Math.PI * 20 ** 2);
  expect(touching).toBe(0);
  expect(Math.min(...Object.values(marginsOf(pdf, 1)))).toBeGreaterThanOrEqual(35);
});

test.runIf(hasPoppler)("a title page shows each named start icon once, up to five", async () => {
  const iconsShown = async (...icons) => {
    const cycle = icons.map((startIcon) => ({ startIcon }));
    return strokesOf(await makeBook({ seed: 1, size: 5, count: icons.length, titlePage: true, cycle }), 1).length;
  };
  expect(await iconsShown("bee", "owl", "bee", disc())).toBe(2);
  expect(await iconsShown("bee", "owl", "pig", "frog", "duck", "bear")).toBe(5);
});
