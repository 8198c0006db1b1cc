import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectBadInput, mazewright, scratchFolder } from "../support/command-line.ts";

const NASTY = "a\x1b[2J\x9b\x7f\u202ez";
const controlsIn = (text) => [...text].filter((character) => "\x1b\x9b\x7f\u202e".includes(character));
const wordsOf = (command) => command.split(" ").map((word) => word.replace("TEXT", NASTY));

test.each([
  "TEXT",
  "maze --TEXT",
  "maze --algo TEXT",
  "maze TEXT",
  "maze --mask-file TEXT",
  "maze --out TEXT/a.txt",
  "puzzle solve --tiles TEXT",
])("the refusal of %s shows control characters escaped", async (command) => {
  const result = await mazewright(wordsOf(command), { cwd: scratchFolder() });
  expectBadInput(result, "\\u009b\\u007f\\u202e");
  expect(controlsIn(result.stderr)).toEqual([]);
});

test.each(["maze FILE", "puzzle solve FILE", "book FILE --out a.pdf"])("%s escapes broken JSON", async (command) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "FILE"), `{"a":${NASTY}}`);
  const result = await mazewright(command, { cwd });
  expectBadInput(result, "\\u001b");
  expect(controlsIn(result.stderr)).toEqual([]);
});

test.each([
  "maze --size 3 --seed TEXT --difficulty hard",
  "maze solve --size 3 --seed TEXT",
  "puzzle --seed TEXT",
  "puzzle solve --seed TEXT",
  "maze solve --size 3 --seed TEXT --count 1 --format svg --out a.svg",
  "book --count 1 --seed TEXT --title TEXT --out a.pdf",
])("%s writes no control character for a person to read", async (command) => {
  const { stdout, stderr } = await mazewright(wordsOf(command), { cwd: scratchFolder() });
  expect(controlsIn(stdout + stderr)).toEqual([]);
});

test("data in a pipe keeps a seed exactly", async () => {
  expect(JSON.parse((await mazewright(wordsOf("maze --seed TEXT --format json"))).stdout).options.seed).toBe(NASTY);
  expect((await mazewright(wordsOf("measure --seed TEXT --count 1 --format csv"))).stdout).toContain(NASTY);
});
