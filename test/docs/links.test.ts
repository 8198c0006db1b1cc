import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/command-line.ts";
import { root } from "../support/environment.ts";
import { brokenLinksIn, linksOf, pagesIn } from "./links.ts";

test("every relative link, anchor and picture resolves", () => {
  expect(brokenLinksIn(root)).toEqual([]);
});

test("the manual's front page leads to every other page", () => {
  const linked = linksOf(root, "docs/README.md").map(({ file }) => file);
  expect(pagesIn(root).filter((page) => !linked.includes(page) && !page.endsWith("README.md"))).toEqual([]);
});

test("a missing page, heading or picture is found", () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "docs"));
  writeFileSync(join(folder, "README.md"), '[a](docs/a.md#costs-terrain) [b](docs/b.md) <img src="c.png">');
  writeFileSync(join(folder, "docs/a.md"), "# Costs: `terrain`\n[up](../README.md) [code](#note)\n```\n# Note\n```\n");
  expect(brokenLinksIn(folder)).toEqual(["README.md: docs/b.md", "README.md: c.png", "docs/a.md: #note"]);
});
