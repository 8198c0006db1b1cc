// The ```js blocks of a guide run in order as one module, which imports the built package by its name.
// An ```output block right after one is all that it prints. Without one, it must print nothing.
import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { root, userNode } from "../support/environment.ts";
import { examplesOf, guideNames, pageOf, readGuide } from "./guides.ts";

const SEPARATOR = "--- next example ---";

// A guide with a web page has a test of its own, in a browser.
const pages = guideNames.filter((name) => pageOf(readGuide(name)) === undefined);

test.each(pages)("the examples of %s print what it shows", (name) => {
  const page = readGuide(name);
  const examples = examplesOf(page);
  const outputs = examples.filter(({ output }) => output !== undefined);
  expect(page.match(/^```output$/gm) ?? [], "an output that follows no example").toHaveLength(outputs.length);

  const { status, stdout, stderr } = spawnSync(userNode, ["--input-type=module"], {
    input: examples.map(({ code }) => code).join(`;console.log("${SEPARATOR}");\n`),
    cwd: root,
    env: { ...process.env, FORCE_COLOR: "0" },
    encoding: "utf8",
  });
  expect(status, stderr).toBe(0);
  expect(stdout).toBe(examples.map(({ output = "" }) => output).join(`${SEPARATOR}\n`));
});
