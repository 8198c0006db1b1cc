import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CLI, expectBadInput, mazewright, scratchFolder } from "../support/command-line.ts";
import { findProgram, userNode } from "../support/environment.ts";

const NASTY = "a\x1b[2J\x9b\x7f\u202ez";
const ESCAPED = "a\\u001b[2J\\u009b\\u007f\\u202ez";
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
])("the refusal of %s shows control characters escaped", (command) => {
  const result = mazewright(wordsOf(command), { cwd: scratchFolder() });
  expectBadInput(result, "\\u009b\\u007f\\u202e");
  expect(controlsIn(result.stderr)).toEqual([]);
});

test.each(["maze FILE", "puzzle solve FILE", "book FILE --out a.pdf"])("%s escapes broken JSON", (command) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "FILE"), `{"a":${NASTY}}`);
  const result = mazewright(command, { cwd });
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
])("%s writes no control character for a person to read", (command) => {
  const { stdout, stderr } = mazewright(wordsOf(command), { cwd: scratchFolder() });
  expect(controlsIn(stdout + stderr)).toEqual([]);
});

test("data in a pipe keeps a seed exactly", () => {
  expect(JSON.parse(mazewright(wordsOf("maze --seed TEXT --format json")).stdout).options.seed).toBe(NASTY);
  expect(mazewright(wordsOf("measure --seed TEXT --count 1 --format csv")).stdout).toContain(NASTY);
});

test("a book shows no progress in a pipe", () => {
  const { status, stderr } = mazewright("book --count 40 --seed 1 --out a.pdf", { cwd: scratchFolder() });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});

const script = process.platform === "linux" && findProgram(["script"], "the tests on a terminal");

const TERMINAL_PATHS = ["/dev/tty", "/dev/stderr", "/dev/stdout", "/dev/fd/3 3>&1", "$(tty)"];

describe.runIf(script)("on a terminal", () => {
  test.each([
    "maze --format json",
    "measure --count 1 --format csv",
    ...TERMINAL_PATHS.map((path) => `measure --format csv --out ${path}`),
  ])("%s escapes its seed", (command) => {
    const { stdout } = spawnSync(script, ["-qec", `"$NODE" "$CLI" ${command} --seed "$SEED"`, "/dev/null"], {
      encoding: "utf8",
      env: { ...process.env, NODE: userNode, CLI, SEED: NASTY },
    });
    expect(stdout).toContain(ESCAPED);
    expect(controlsIn(stdout)).toEqual([]);
  });

  test.each(TERMINAL_PATHS)("a PNG is not written to %s", (path) => {
    const command = `"$NODE" "$CLI" maze --seed 1 --format png --out ${path}`;
    const env = { ...process.env, NODE: userNode, CLI };
    const { status, stdout } = spawnSync(script, ["-qec", command, "/dev/null"], { encoding: "utf8", env });
    expect({ status, stdout }).toEqual({
      status: 2,
      stdout: expect.stringMatching(/^mazewright: This format is not text/),
    });
  });
});
