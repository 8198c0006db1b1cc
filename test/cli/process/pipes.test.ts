import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import manifest from "../../../package.json" with { type: "json" };
import { makeBook } from "../../../shared/export/index.ts";
import { CLI, scratchFolder, spawnMazewright } from "../../support/command-line.ts";
import { userNode } from "../../support/environment.ts";

test("the built program has the package's version", () => {
  expect(spawnMazewright("--version")).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: "" });
});

test("the built program reads a pipe, and exits with the answer's status", () => {
  expect(spawnMazewright("maze solve -", { input: "S#G\n" })).toMatchObject({ status: 1, stderr: "" });
});

test("a book shows no progress in a pipe", () => {
  const { status, stderr } = spawnMazewright("book --count 40 --seed 1 --out a.pdf", { cwd: scratchFolder() });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "pages: 44\n" });
});

test("a book reports its fresh seed, apart from the file on standard output", async () => {
  const { stdout, stderr } = spawnMazewright("book --out - --count 50 --size 3 --per-page 6", { encoding: "buffer" });
  const [, seed] = String(stderr).match(/^seed: (\w+)\npages: \d+\n/);
  expect(stdout.equals(await makeBook({ seed, count: 50, size: 3, perPage: 6 }))).toBe(true);
});

test("a closed pipe is no error", async () => {
  const child = spawn(userNode, [CLI, "maze", "--size", "500", "--seed", "1"]);
  child.stdout.once("data", () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});

test("a long output reaches a pipe whole", () => {
  const { stdout } = spawnMazewright("maze --size 500 --seed 1 --style blocks", { maxBuffer: 2 ** 24 });
  expect(stdout.length).toBe(1001 * 1002);
});

test("a closed pipe ends an endless batch quietly", async () => {
  const child = spawn(userNode, [CLI, "maze", "--seed", "1", "--count", "1000000000"]);
  child.stdout.once("data", () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});

test("--lines answers, and ends at a closed pipe, while its input is still open", async () => {
  const child = spawn(userNode, [CLI, "puzzle", "solve", "--lines"]);
  child.stdin.write("1 2 0 3\n");
  expect(JSON.parse(await once(child.stdout, "data"))).toMatchObject({ line: 1, status: "solved" });
  await once(child.stdout.destroy(), "close");
  child.stdin.write("1 2 0 3\n");
  expect(await once(child, "exit")).toEqual([0, null]);
});
