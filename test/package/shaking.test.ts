import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { root } from "../support/environment.ts";

test.each([
  ["InputError", "mazewright", 1000],
  ["solve", "mazewright/search", 10_000],
])("%s from %s bundles to under %i bytes gzipped", (name, entry, most) => {
  const { outputFiles } = buildSync({
    stdin: { contents: `export { ${name} } from "${entry}";`, resolveDir: root },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    logLevel: "error",
  });
  expect(gzipSync(outputFiles[0].contents).length).toBeLessThan(most);
});
