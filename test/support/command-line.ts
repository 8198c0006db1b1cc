import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable, Writable } from "node:stream";
import { expect, onTestFinished, vi } from "vitest";
import { root, userNode } from "./environment.ts";

export const CLI = join(root, "dist", "lib", "cli.js");

/** Text is split at its spaces. Give a list for an argument that has one. */
const wordsOf = (args) => (typeof args === "string" ? args.split(" ") : args);

/** Runs the command line's `main()` in this process. It borrows the process's folder and streams, so await each call. */
export async function mazewright(args, { cwd = ".", input = "", encoding = "utf8" } = {}) {
  const { main } = await import("../../cli/main.ts");
  const [stdout, stderr, previousFolder] = [[], [], process.cwd()];
  const streams = { stdin: Readable.from(Buffer.from(input)), stdout: collectIn(stdout), stderr: collectIn(stderr) };
  const spies = Object.entries(streams).map(([name, stream]) => vi.spyOn(process, name, "get").mockReturnValue(stream));
  const decode = (chunks) => (encoding === "buffer" ? Buffer.concat(chunks) : Buffer.concat(chunks).toString());
  try {
    process.chdir(cwd);
    return { status: await main(wordsOf(args)), stdout: decode(stdout), stderr: decode(stderr) };
  } finally {
    process.chdir(previousFolder);
    for (const spy of spies) spy.mockRestore();
  }
}

function collectIn(chunks) {
  return new Writable({
    write(chunk, _, done) {
      chunks.push(chunk);
      done();
    },
  });
}

/** Runs the built command line in a process of its own. */
export function spawnMazewright(args, options = {}) {
  const { status, stdout, stderr } = spawnSync(userNode, [CLI, ...wordsOf(args)], { encoding: "utf8", ...options });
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
