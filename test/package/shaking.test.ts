import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { beforeAll, expect, test } from "vitest";
import { generateMaze } from "../../shared/index.ts";
import { pack, useProject } from "./project.ts";

const project = useProject();
beforeAll(() => {
  project.run("npm", "install", "--prefer-offline", "--no-audit", "--no-fund", pack(project));
});

/** What a user's bundler makes of a script, with the package's dependencies. */
function bundle(contents) {
  const stdin = { contents, resolveDir: project.folder };
  const { outputFiles, warnings } = buildSync({ stdin, bundle: true, minify: true, format: "esm", write: false });
  expect(warnings).toEqual([]);
  return outputFiles[0].text;
}

const load = (script) => import(`data:text/javascript;base64,${Buffer.from(script).toString("base64")}`);

test("InputError alone is under 1 kB gzipped, and works", async () => {
  const script = bundle('export { InputError } from "mazewright";');
  expect(gzipSync(script).length).toBeLessThan(1000);
  expect(new (await load(script)).InputError("No.")).toMatchObject({ message: "No.", code: "bad-value" });
});

test("generateMaze alone is under 18 kB gzipped, and works", async () => {
  const script = bundle('export { generateMaze } from "mazewright";');
  expect(gzipSync(script).length).toBeLessThan(18_000);
  const options = { shape: "hex", mask: "heart", difficulty: "hard", seed: 1 };
  expect((await load(script)).generateMaze(options).toJSON()).toEqual(generateMaze(options).toJSON());
});

test.each(["widget", "puzzle-widget"])("a bare import of mazewright/%s keeps the element's registration", (entry) => {
  expect(bundle(`import "mazewright/${entry}";`)).toContain("customElements.define(");
});
