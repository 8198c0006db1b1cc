import { statSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { brokenLinksIn } from "../docs/links.ts";
import { pack, useProject } from "./project.ts";

const project = useProject();
let tarball = "";
beforeAll(() => {
  tarball = pack(project);
});

test("holds the build, the elements' manifest, the licence, the README, the changelog and the manual, and nothing else", () => {
  const files = project.run("tar", "-tzf", tarball).trim().split("\n");
  const others = files.filter((file) => !/^package\/(dist\/lib|dist\/types|docs)\//.test(file));
  expect(others.sort()).toEqual(
    ["CHANGELOG.md", "LICENSE", "README.md", "custom-elements.json", "package.json"].map((file) => `package/${file}`),
  );
});

test("has a README and a manual whose links all resolve inside it", () => {
  project.run("tar", "-xzf", tarball);
  expect(brokenLinksIn(join(project.folder, "package"))).toEqual([]);
});

test("has a manual that adds under 600 kB to the download, with its pictures", () => {
  project.run("tar", "-xzf", tarball);
  project.run("tar", "-czf", "docs.tgz", "package/docs");
  expect(statSync(join(project.folder, "docs.tgz")).size).toBeLessThan(600_000);
});

test("passes publint, with warnings as errors", () => {
  expect(project.runTool("publint", "run", tarball, "--strict")).not.toMatch(/Errors|Warnings/);
});

test("has types that resolve wherever ES modules do", () => {
  expect(project.runTool("attw", tarball, "--profile", "esm-only", "--no-definitely-typed")).toContain(
    "mazewright/widget",
  );
});
