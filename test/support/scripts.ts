import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { root } from "./environment.ts";

/** A built file and all that it imports, by their paths from the root. What waits for its first use does not count. */
export function filesLoadedBy(file) {
  const { metafile } = buildSync({
    absWorkingDir: root,
    entryPoints: [file],
    bundle: true,
    write: false,
    metafile: true,
    platform: "node",
    format: "esm",
    ignoreAnnotations: true,
  });
  const loaded = new Set([file]);
  for (const each of loaded) {
    for (const { path, kind, external } of metafile.inputs[each].imports) {
      if (!external && kind !== "dynamic-import") loaded.add(path);
    }
  }
  return [...loaded];
}

/** The URLs that a browser fetches to run one of the site's scripts, in alphabetical order. */
export function urlsLoadedBy(script, origin) {
  return filesLoadedBy(`dist/site/${script}`)
    .map((path) => `${origin}/${posix.relative("dist/site", path)}`)
    .sort();
}

/** One of the site's scripts and every chunk that it can load. No bundler follows a lazy import, whose URL is computed. */
function filesNamedBy(file) {
  const files = new Set([file]);
  for (const each of files) {
    for (const [chunk] of readFileSync(join(root, each), "utf8").matchAll(/\bchunk-[\w.-]+\.js/g))
      files.add(`dist/site/${chunk}`);
  }
  return [...files];
}

/** The bytes that cross the network for one of the site's scripts. Each file is gzipped by itself, as it is served. */
export function gzippedSizeOf(script, { lazy = false } = {}) {
  const files = (lazy ? filesNamedBy : filesLoadedBy)(`dist/site/${script}`);
  return files.reduce((sum, path) => sum + gzipSync(readFileSync(join(root, path))).length, 0);
}
