// Writes dist/lib and dist/types. An entry point is declared once, in the `exports` of package.json.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { parse } from "node:path";
import { build } from "esbuild";
import { BUNDLED, LOADERS, tsc } from "./compile.js";

const PDF_KIT = "shared/export/pdf/kit";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));

/** The types mirror the source, so the path of an entry point's types names its source too. */
const PUBLIC = Object.values(manifest.exports)
  .filter((entry) => entry.types)
  .map((entry) => ({
    in: entry.types.replace(/^\.\/dist\/types\/(.+)\.d\.ts$/, "$1.ts"),
    out: parse(entry.default).name,
  }));

const PRIVATE = [
  { in: "cli/index.ts", out: "cli" },
  { in: "widget/no-elements.ts", out: "no-elements" },
  ...["node", "worker", "bundler", "embedded"].map((name) => ({ in: `${LOADERS}/${name}.ts`, out: `tables-${name}` })),
];

/** @type {import("esbuild").BuildOptions} */
const LIBRARY = {
  ...BUNDLED,
  outdir: "dist/lib",
  platform: "neutral",
  mainFields: ["module"],
  splitting: true,
  external: [
    "node:*",
    "#tables",
    "#pdf",
    "*.bin",
    "*.base64.js",
    `${manifest.name}/*`,
    ...Object.keys(manifest.dependencies).flatMap((name) => [name, `${name}/*`]),
  ],
};

export async function buildPackage() {
  await Promise.all([buildLibrary(), buildPdfKit()]);
  buildTypes();
}

/**
 * A user's bundler drops whole files that it has no need of (see `sideEffects` in package.json). So each module that
 * a public entry point exports from is an entry point too, and no chunk then holds code that only some of its
 * importers need.
 */
async function buildLibrary() {
  const { metafile } = await build({ ...LIBRARY, entryPoints: PUBLIC, metafile: true, write: false });
  const modules = PUBLIC.flatMap((entry) => metafile.inputs[entry.in].imports)
    .filter(({ external }) => !external)
    .map(({ path }) => ({ in: path, out: `modules/${path.replace(/\.ts$/, "")}` }));
  const built = await build({ ...LIBRARY, entryPoints: [...PUBLIC, ...PRIVATE, ...modules], metafile: true });

  // The modules' own files only name their chunks, so they are of no use unless a lazy import leads to one.
  const imported = Object.values(built.metafile.outputs).flatMap(({ imports }) => imports.map(({ path }) => path));
  for (const file of new Set(modules.map(({ out }) => `dist/lib/${out}.js`)))
    if (!imported.includes(file)) rmSync(file);
  cpSync("node_modules/@mdi/js/LICENSE", "dist/lib/MaterialDesignIcons-LICENSE.txt");
  cpSync("scripts/Apache-2.0.txt", "dist/lib/Apache-2.0.txt");
}

/** pdf-lib, fontkit, the fonts and the icons as one file, so that users need not install every weight of Roboto. */
async function buildPdfKit() {
  await build({
    ...BUNDLED,
    entryPoints: [`${PDF_KIT}/pdf-kit.js`],
    outfile: "dist/lib/pdf-kit.js",
    minify: true,
    loader: { ".ttf": "binary" },
  });
  cpSync("node_modules/@expo-google-fonts/roboto/LICENSE_FONT", "dist/lib/Roboto-LICENSE.txt");
  cpSync("node_modules/lucide/LICENSE", "dist/lib/Lucide-LICENSE.txt");
  cpSync("node_modules/@cantoo/pdf-lib/LICENSE.md", "dist/lib/pdf-lib-LICENSE.txt");
  cpSync("node_modules/@cantoo/fontkit/LICENSE", "dist/lib/fontkit-LICENSE.txt");
}

function buildTypes() {
  const compilerOptions = {
    lib: ["es2023", "dom"],
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    stripInternal: true,
    rootDir: "..",
    outDir: "types",
  };
  const files = PUBLIC.map((entry) => `../${entry.in}`);
  writeFileSync(
    "dist/tsconfig.types.json",
    JSON.stringify({ extends: "../tsconfig.base.json", compilerOptions, files }),
  );
  tsc("dist/tsconfig.types.json");
}
