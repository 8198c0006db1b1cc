// Bundles the elements for a script tag. A plain <maze-widget> has 35 kB gzipped to live in.
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import colorNames from "color-name";
import { build } from "esbuild";
import { minify } from "terser";

/** A file that loads on demand is a bundle of its own. Shared chunks would cost every page a second request.
 * @type {import("esbuild").Plugin} */
const separateBundles = {
  name: "separate-bundles",
  setup({ onResolve }) {
    onResolve({ filter: /\.ts$/ }, ({ kind, path }) =>
      kind === "dynamic-import" ? { path: `./${basename(path, ".ts")}.js`, external: true } : undefined,
    );
  },
};

/** Leaves out what an element never reads: the options' descriptions, the colours' values and the templates' layout.
 * @type {import("esbuild").Plugin} */
const slim = {
  name: "slim",
  setup({ onLoad }) {
    onLoad({ filter: /color-name/ }, () => ({
      contents: `export default Object.fromEntries("${Object.keys(colorNames)}".split(",").map((name) => [name]));`,
    }));
    onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      loader: "ts",
      contents: readFileSync(path, "utf8")
        .replace(/\babout: ("[^"]*"|`[^`]*`),?/g, "")
        .replace(/\bcss`[^`]*`/g, (styles) => styles.replace(/\s*([{};,])\s*|(:) /g, "$1$2"))
        .replace(/\n +</g, "\n<"),
    }));
  },
};

/** @param {import("esbuild").BuildOptions} options */
export async function buildElements(options) {
  const plugins = [separateBundles, slim];
  const { outputFiles } = await build({ ...options, write: false, legalComments: "linked", plugins });
  for (const { path, text } of outputFiles) writeFileSync(path, path.endsWith(".js") ? await tighten(text) : text);
}

/** Terser packs these bundles 3% tighter than esbuild does.
 * @param {string} script */
async function tighten(script) {
  return (await minify(script, { module: true, compress: { passes: 2 } })).code ?? "";
}
