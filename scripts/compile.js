// The two compilers, as the other scripts use them.
import { spawnSync } from "node:child_process";
import { build } from "esbuild";

/** Where the loaders of the pattern tables are, one of which is `#tables`. */
export const LOADERS = "shared/puzzle/patterns/loaders";

/** `minifySyntax` inlines constants, which bundling would otherwise turn into variables in the hot loops.
 * @type {import("esbuild").BuildOptions} */
export const BUNDLED = { bundle: true, format: "esm", target: "es2022", minifySyntax: true, logLevel: "warning" };

/** @type {import("esbuild").BuildOptions} */
const FOR_BROWSERS = { ...BUNDLED, minify: true, alias: { "#tables": `./${LOADERS}/browser.ts` } };

/** A TypeScript module and all that it imports, as one script.
 * @param {string} path */
export async function bundleSource(path) {
  const { outputFiles } = await build({ ...FOR_BROWSERS, entryPoints: [path], write: false });
  return outputFiles[0].text;
}

/** Node 20, which the build must run on, cannot import TypeScript itself.
 * @param {string} script */
export function importScript(script) {
  return import(`data:text/javascript,${encodeURIComponent(script)}`);
}

/** Runs the TypeScript compiler on a project, and ends the process if it finds fault.
 * @param {string} project */
export function tsc(project) {
  const args = ["node_modules/typescript/bin/tsc", "--project", project];
  const { status } = spawnSync(process.execPath, args, { stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
