import { build } from "esbuild";

/** A TypeScript module and all that it imports, as one script.
 * @param {string} path */
export async function bundleSource(path) {
  const { outputFiles } = await build({
    entryPoints: [path],
    bundle: true,
    format: "esm",
    minify: true,
    write: false,
    alias: { "#tables": "./tables/browser.ts" },
  });
  return outputFiles[0].text;
}

/** Node 20, which the build must run on, cannot import TypeScript itself.
 * @param {string} script */
export function importScript(script) {
  return import(`data:text/javascript,${encodeURIComponent(script)}`);
}
