import { expect, test } from "vitest";
import { toPng } from "../../shared/export/index.ts";
import { generateMaze } from "../../shared/index.ts";
import { expectBadInput, mazewright } from "../support/command-line.ts";

const input = "S~G\n...\n";

test("--terrain gives a file its costs, and the stored form keeps them", async () => {
  const stored = (await mazewright("maze - --terrain ~:5 --format json", { input })).stdout;
  expect(JSON.parse(stored).costs[0]).toEqual([1, 5, 1]);
  expect((await mazewright("maze solve -", { input: stored })).stdout).toContain("4 moves");
  expect((await mazewright("maze solve - --terrain ~:2", { input })).stdout).toContain("2 moves");
});

test("--terrain is refused without a file, for a picture, and against --walls", async () => {
  const picture = await toPng(generateMaze({ size: 3, seed: 1 }));
  expectBadInput(await mazewright("maze --terrain numbers"), "--terrain", "FILE");
  expectBadInput(await mazewright("maze solve - --terrain numbers", { input: picture }), "--terrain", "picture");
  expectBadInput(await mazewright("maze solve - --terrain ~:5 --walls ~", { input }), "--terrain", "--walls");
});
