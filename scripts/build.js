// Builds dist/: the package (lib, types) and the static site (site). Does nothing if the sources are unchanged.
// Run it as `npm run build`.
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "rolldown";
import { buildManifest } from "./build-manifest.js";
import { buildManual } from "./build-manual.js";
import { buildPackage } from "./build-package.js";
import { bundleSource, importScript, LOADERS } from "./compile.js";

const SOURCES = [
  "shared",
  "functions",
  "widget",
  "site",
  "cli",
  "docs",
  "scripts",
  "package.json",
  "package-lock.json",
];
const STAMP = "dist/built-from";

const id = hashOf(
  SOURCES.filter(existsSync)
    .flatMap(filesIn)
    .flatMap((file) => [file, readFileSync(file)]),
);
if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== id) {
  for (const stale of [STAMP, "dist/lib", "dist/types", "dist/site"]) rmSync(stale, { recursive: true, force: true });
  mkdirSync("dist", { recursive: true });
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  writeFileSync("dist/release.json", JSON.stringify({ version, id }));
  const tables = await buildTables();
  for (const folder of ["dist/lib", "dist/site"]) cpSync(tables, folder, { recursive: true });
  embedTables(tables);
  await Promise.all([buildPackage(), buildManifest()]);
  await buildSite();
  buildManual();
  writeFileSync(STAMP, id);
}

/** Builds the pattern tables of the 4×4 puzzle, unless the code that makes them is unchanged. Returns their folder. */
async function buildTables() {
  const code = await bundleSource("shared/puzzle/patterns/prebuilt.ts");
  const folder = `dist/tables/${hashOf([code])}`;
  if (existsSync(folder)) return folder;

  const { PREBUILT, buildPrebuilt } = await importScript(code);
  const tables = Object.keys(PREBUILT).map((name) => ({ name, bytes: gzipSync(buildPrebuilt(name), { level: 9 }) }));
  rmSync("dist/tables", { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const { name, bytes } of tables) writeFileSync(`${folder}/${name}.bin`, bytes);
  return folder;
}

/** Writes each table as a script too, for the loader that development servers get.
 * @param {string} folder */
function embedTables(folder) {
  for (const file of readdirSync(folder)) {
    const base64 = readFileSync(join(folder, file), "base64");
    writeFileSync(`dist/lib/${basename(file, ".bin")}.base64.js`, `export default "${base64}";\n`);
  }
}

/** The two elements share their chunks. The pages are bundled apart, so that an embedded element loads none of their code. */
async function buildSite() {
  cpSync("site", "dist/site", {
    recursive: true,
    filter: (path) => filesIn(path).some((file) => !/(\.ts|tsconfig\.json)$/.test(file)),
  });
  cpSync("dist/lib/Lucide-LICENSE.txt", "dist/site/Lucide-LICENSE.txt");
  const pages = readdirSync("site")
    .filter((name) => name.endsWith(".ts"))
    .map((name) => `site/${name}`);
  await Promise.all([buildElements(), buildScripts(pages)]);
  const { makeTileset } = await import(pathToFileURL("dist/lib/export.js").href);
  writeFileSync("dist/site/tileset.png", await makeTileset());
}

/** Lazy imports split what an element needs at once into a dozen chunks. A first build finds those, and a second joins them. */
async function buildElements() {
  const input = ["widget/maze-widget.ts", "widget/puzzle-widget.ts"];
  const chunks = (await buildScripts(input, { write: false })).output.filter((file) => file.type === "chunk");
  const [maze, puzzle] = input.map((entry) => {
    const loaded = new Set(chunks.filter(({ facadeModuleId }) => facadeModuleId === resolve(entry)));
    for (const { imports } of loaded)
      for (const chunk of chunks) if (imports.includes(chunk.fileName)) loaded.add(chunk);
    return new Set([...loaded].flatMap(({ moduleIds }) => moduleIds).filter((id) => id !== resolve(entry)));
  });
  /** @param {string} id */
  const name = (id) => (maze.has(id) ? (puzzle.has(id) ? "common" : "maze") : puzzle.has(id) ? "puzzle" : null);
  await buildScripts(input, { groups: [{ name, debugName: "at once", includeDependenciesRecursively: false }] });
}

/** Scripts and chunks go in the same folder as the pattern tables, which they fetch relative to their own URL.
 * @param {string[]} input
 * @param {{ write?: boolean, groups?: import("rolldown").CodeSplittingGroup[] }} options */
function buildScripts(input, { write = true, groups = [] } = {}) {
  return build({
    input,
    write,
    tsconfig: false,
    resolve: { alias: { "#tables": resolve(LOADERS, "browser.ts") } },
    transform: { target: "es2022" },
    // No chunk may import an entry script: if the page gave the script's URL a query, it would load a second time.
    // Groups see to that by holding all that the entry imports.
    preserveEntrySignatures: groups.length > 0 ? "allow-extension" : "strict",
    output: {
      dir: "dist/site",
      chunkFileNames: "chunk-[name]-[hash].js",
      codeSplitting: { groups },
      minify: true,
      plugins: [retryableImports()],
      comments: { legal: true, annotation: false, jsdoc: false },
    },
  });
}

/** Lets `importAgain`, in widget/common/loading.ts, ask for a chunk under a new URL.
 * @returns {import("rolldown").Plugin} */
function retryableImports() {
  return {
    name: "retryable-imports",
    renderChunk: (code) =>
      code.replaceAll(/\bimport\(("\.\/[^"]+")\)/g, 'import($1 + (globalThis.mazewrightRetry ?? ""))'),
  };
}

/** @param {(string | Buffer)[]} pieces */
function hashOf(pieces) {
  const hash = createHash("sha256");
  for (const piece of pieces) hash.update(piece);
  return hash.digest("hex").slice(0, 12);
}

/** @param {string} path
 * @returns {string[]} */
function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}
