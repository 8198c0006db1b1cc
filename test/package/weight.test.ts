import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { root } from "../support/environment.ts";

/** Words that no minifier renames: one of jsPDF and one of the PNG encoder. */
const HEAVY = ["jsPDF PubSub Error", "IHDR"];

/** Which of those a built file brings with it. Imports that wait for their first use count only if `lazy`. */
async function heavyPartsOf(file, { lazy }) {
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: [file],
    bundle: true,
    write: false,
    metafile: true,
    platform: "node",
    format: "esm",
  });
  const loaded = new Set([file]);
  for (const each of loaded) {
    for (const { path, kind, external } of metafile.inputs[each].imports) {
      if (!external && (lazy || kind !== "dynamic-import")) loaded.add(path);
    }
  }
  const code = Array.from(loaded, (path) => readFileSync(join(root, path), "utf8")).join("");
  return HEAVY.filter((word) => code.includes(word));
}

test("mazewright/export brings the PDF and PNG libraries, but only on first use", async () => {
  expect(await heavyPartsOf("dist/lib/export.js", { lazy: true })).toEqual(HEAVY);
  expect(await heavyPartsOf("dist/lib/export.js", { lazy: false })).toEqual([]);
});

test.each(["dist/site/maze-widget.js", "dist/lib/maze-widget.js", "dist/site/puzzle-widget.js", "dist/lib/index.js"])(
  "%s brings neither",
  async (file) => {
    expect(await heavyPartsOf(file, { lazy: true })).toEqual([]);
  },
);
