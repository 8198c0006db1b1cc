import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { root, userNode } from "./environment.ts";

export const CLI = join(root, "dist", "lib", "cli.js");

/** Runs the built command line. Text is split at its spaces; give a list for an argument that has one. */
export function mazewright(args, options = {}) {
  const words = typeof args === "string" ? args.split(" ") : args;
  const { status, stdout, stderr } = spawnSync(userNode, [CLI, ...words], { encoding: "utf8", ...options });
  return { status, stdout, stderr };
}

/** Runs a shell script in which `mazewright` is the built command line. */
export function runShell(script, options = {}) {
  const env = { ...process.env, NODE: userNode, CLI };
  return spawnSync("sh", ["-c", `mazewright() { "$NODE" "$CLI" "$@"; }; ${script}`], {
    encoding: "utf8",
    env,
    ...options,
  });
}

export function expectBadInput({ status, stdout, stderr }, ...words) {
  expect(stderr).toMatch(/^mazewright: .+\n$/);
  for (const word of words) expect(stderr).toContain(word);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
}

/** An empty folder that lasts as long as the test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "mazewright-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
