import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { root } from "./environment.ts";

/** A built file and all that it imports, by their paths from the root. What waits for its first use counts only if `lazy`. */
export function filesLoadedBy(file, { lazy = false } = {}) {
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
      if (!external && (lazy || kind !== "dynamic-import")) loaded.add(path);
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

/** The bytes that cross the network for one of the site's scripts. Each file is gzipped by itself, as it is served. */
export function gzippedSizeOf(script, settings = {}) {
  const files = filesLoadedBy(`dist/site/${script}`, settings);
  return files.reduce((sum, path) => sum + gzipSync(readFileSync(join(root, path))).length, 0);
}
