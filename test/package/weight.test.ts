import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "../support/environment.ts";
import { filesLoadedBy, gzippedSizeOf } from "../support/scripts.ts";

/** Words that no minifier renames: one of the PDF library and one of the PNG encoder. */
const HEAVY = ["CIDFontType0C", "unsupported number of channels"];

/** Which of those a built file brings with it. Imports that wait for their first use count only if `lazy`. */
function heavyPartsOf(file, settings) {
  const code = filesLoadedBy(file, settings)
    .map((path) => readFileSync(join(root, path), "utf8"))
    .join("");
  return HEAVY.filter((word) => code.includes(word));
}

test("all that a bare <maze-widget> loads is at most 45 kB gzipped", () => {
  expect(gzippedSizeOf("maze-widget.js")).toBeLessThanOrEqual(45_000);
});

test("mazewright/export brings the PDF and PNG libraries, but only on first use", () => {
  expect(heavyPartsOf("dist/lib/export.js", { lazy: true })).toEqual(HEAVY);
  expect(heavyPartsOf("dist/lib/export.js", { lazy: false })).toEqual([]);
});

test.each(["dist/site/maze-widget.js", "dist/lib/maze-widget.js", "dist/site/puzzle-widget.js", "dist/lib/index.js"])(
  "%s brings neither",
  (file) => {
    expect(heavyPartsOf(file, { lazy: true })).toEqual([]);
  },
);
