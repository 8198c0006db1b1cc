// Builds dist/: the package (lib, types) and the static site (site). Does nothing if the sources are unchanged.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";
import { buildElements } from "./build-elements.js";
import { buildManifest } from "./build-manifest.js";
import { buildTables } from "./build-tables.js";
import { hashOf } from "./hash.js";
import { tsc } from "./tsc.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const SOURCES = [
  "shared",
  "functions",
  "widget",
  "site",
  "cli",
  "tables",
  "vendor",
  "scripts",
  "package.json",
  "package-lock.json",
];
const STAMP = "dist/built-from";

/** `minifySyntax` inlines constants, which bundling would otherwise turn into variables in the hot loops.
 * @type {import("esbuild").BuildOptions} */
const COMMON = { bundle: true, format: "esm", target: "es2022", minifySyntax: true, logLevel: "warning" };

async function buildPackage() {
  await build({
    ...COMMON,
    entryPoints: {
      index: "shared/index.ts",
      puzzle: "shared/puzzle/index.ts",
      export: "shared/export/index.ts",
      "tables-node": "tables/node.ts",
      "tables-worker": "tables/worker.ts",
      "tables-browser": "tables/browser.ts",
      cli: "cli/index.ts",
      "maze-widget": "widget/maze-widget.ts",
      "puzzle-widget": "widget/puzzle-widget.ts",
    },
    outdir: "dist/lib",
    platform: "neutral",
    splitting: true,
    external: [
      "node:*",
      "#tables",
      "#pdf",
      "*.bin",
      ...Object.keys(manifest.dependencies).flatMap((name) => [name, `${name}/*`]),
    ],
  });
  tsc("--project", "tsconfig.types.json");
}

/** jsPDF and the fonts as one file, so that the package need not install jsPDF's 30 MB and every weight of Roboto. */
async function buildPdfKit() {
  await build({
    ...COMMON,
    entryPoints: ["vendor/pdf-kit.js"],
    outfile: "dist/lib/pdf-kit.js",
    minify: true,
    loader: { ".ttf": "base64" },
    alias: Object.fromEntries(["html2canvas", "canvg", "dompurify"].map((name) => [name, "./vendor/left-out.js"])),
  });
  cpSync("node_modules/@expo-google-fonts/roboto/LICENSE_FONT", "dist/lib/Roboto-LICENSE.txt");
}

/** @param {string} folder */
function scriptsIn(folder) {
  return readdirSync(folder).flatMap((name) => (name.endsWith(".ts") ? [`${folder}/${name}`] : []));
}

/** @param {string} tables */
async function buildSite(tables) {
  cpSync("site", "dist/site", { recursive: true, filter: (path) => !path.endsWith(".ts") });
  const scripts = { ...COMMON, entryNames: "[name]", outdir: "dist/site", minify: true };
  await buildElements({ ...scripts, entryPoints: scriptsIn("widget").filter((path) => path !== "widget/help.ts") });
  await build({ ...scripts, entryPoints: scriptsIn("site") });
  cpSync(tables, "dist/site", { recursive: true });
  const { makeTileset } = await import(pathToFileURL("dist/lib/export.js").href);
  writeFileSync("dist/site/tileset.png", await makeTileset());
}

const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const id = hashOf(SOURCES.filter(existsSync));
if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== id) {
  for (const stale of [STAMP, "dist/lib", "dist/types"]) rmSync(stale, { recursive: true, force: true });
  mkdirSync("dist", { recursive: true });
  writeFileSync("dist/release.json", JSON.stringify({ version: manifest.version, id }));
  const tables = await buildTables();
  cpSync(tables, "dist/lib", { recursive: true });
  await Promise.all([buildPackage(), buildPdfKit(), buildManifest()]);
  await buildSite(tables);
  writeFileSync(STAMP, id);
}
