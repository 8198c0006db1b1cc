import { beforeAll, expect, test } from "vitest";
import { pack, useProject } from "./project.ts";

const project = useProject();
let tarball = "";
beforeAll(() => {
  tarball = pack(project);
});

test("holds the build, the elements' manifest, the licence and the README, and nothing else", () => {
  const files = project.run("tar", "-tzf", tarball).trim().split("\n");
  const others = files.filter((file) => !/^package\/dist\/(lib|types)\//.test(file));
  expect(others.sort()).toEqual(
    ["LICENSE", "README.md", "custom-elements.json", "package.json"].map((file) => `package/${file}`),
  );
});

test("passes publint, with warnings as errors", () => {
  expect(project.runTool("publint", "run", tarball, "--strict")).not.toMatch(/Errors|Warnings/);
});

test("has types that resolve wherever ES modules do", () => {
  expect(project.runTool("attw", tarball, "--profile", "esm-only", "--no-definitely-typed")).toContain(
    "mazewright/widget",
  );
});
