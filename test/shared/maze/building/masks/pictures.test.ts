import * as fc from "fast-check";
import { expect, test } from "vitest";
import { invertMask, traceLogo } from "../../../../../shared/maze/building/masks/picture.ts";
import { findSilhouette } from "../../../../../shared/maze/building/masks/silhouette.ts";
import { forAll } from "../../../../support/arbitraries.ts";

const COLOURS = {
  " ": [0, 0, 0, 0],
  w: [255, 255, 255, 255],
  k: [0, 0, 0, 255],
  y: [255, 220, 0, 255],
  b: [20, 40, 140, 255],
};

/** Each letter is a square of `zoom` pixels. */
function draw(rows, zoom = 1) {
  const stretch = (things) => [...things].flatMap((thing) => Array(zoom).fill(thing));
  const data = stretch(rows.split("/")).flatMap((row) => stretch(row).flatMap((letter) => COLOURS[letter]));
  return { width: zoom * rows.split("/")[0].length, height: zoom * rows.split("/").length, data };
}

test.each([
  ["white on transparency", "    / ww /    ", "w"],
  ["yellow on transparency", "    / yy /    ", "y"],
  ["dark and bright on transparency", "    / by /    ", "by"],
  ["dark and white on transparency", "     / b w /     ", "bw"],
  ["dark and bright on white", "wwww/wbyw/wwww", "by"],
  ["white on black", "kkkk/kwwk/kkkk", "w"],
  ["black on yellow", "yyyy/ykky/yyyy", "k"],
  ["white lettering in a badge", " bbb / bwb / bbb ", "b"],
  ["a logo on a white card", " www / wbw / www ", "b"],
  ["a letter that is cropped closely", "kkk/kww/kkk/kww/kkk", "k"],
])("finds the ink of %s", (_, rows, inks) => {
  const expected = [...rows.replaceAll("/", "")].map((letter) => +inks.includes(letter));
  expect([...findSilhouette(draw(rows)).places]).toEqual(expected);
});

test.each([..." wkyb"])(
  "on a background of %j, the shape is exactly the pixels of other colours",
  async (background) => {
    // White on transparency depends on its surroundings, and has its own cases above.
    const colours = background === " " ? " kyb" : "wkyb";
    const row = fc.string({ unit: fc.constantFrom(...colours), minLength: 4, maxLength: 4 });
    await forAll(fc.array(row), (rows) => {
      const margin = background.repeat(6);
      const framed = [margin, ...rows.map((each) => background + each + background), margin];
      const expected = [...framed.join("")].map((letter) => +(letter !== background));
      expect([...findSilhouette(draw(framed.join("/"))).places]).toEqual(expected);
    });
  },
);

test("a logo loses its margins, and a blank picture has no outline", () => {
  const rows = traceLogo(draw("      /  y   /  yy  /      /      ", 30)).split("/");
  expect(rows).toEqual([...Array(24).fill(".".repeat(24) + "X".repeat(24)), ...Array(24).fill(".".repeat(48))]);
  expect([traceLogo(draw("ww/ww")), traceLogo(draw("  /  "))]).toEqual([undefined, undefined]);
});

test("a wide wordmark keeps every stroke, two cells wide, and fits a link", () => {
  const mask = traceLogo(draw(Array(7).fill(" k".repeat(40)).join("/"), 6));
  for (const row of mask.split("/")) expect(row).toMatch(/^(\.{2,}X{2,}){39}\.{2,}$/);
  expect(mask.length).toBeLessThan(7000);
});

test("inverting frames an outline that reaches the edge, and undoes itself within a frame", () => {
  expect(invertMask(".X")).toBe("....../....../..X.../....../......");
  expect(invertMask(invertMask("XXX/X.X/XXX"))).toBe("XXX/X.X/XXX");
});
