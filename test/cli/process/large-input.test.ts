import { spawnSync } from "node:child_process";
import { closeSync, cpSync, openSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { generateMaze, parseMaze } from "../../../shared/index.ts";
import { parsePuzzle } from "../../../shared/puzzle/index.ts";
import { CLI, expectBadInput, scratchFolder, spawnMazewright } from "../../support/command-line.ts";
import { root, userNode } from "../../support/environment.ts";

const READERS = [
  "maze FILE",
  "maze solve FILE",
  "puzzle solve FILE",
  "maze --mask-file FILE",
  "maze --out a.pdf --paper a4 --start-icon-file FILE",
  "book FILE --out a.pdf",
];
const BOARD = "1 2 3 8 0 4 7 6 5";
/** Enough for 100 MB of text, and far too little for a list of its lines. */
const SMALL_HEAP = { ...process.env, NODE_OPTIONS: "--max-old-space-size=400" };

function folderWith(contents, size = contents.length) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "FILE"), contents);
  truncateSync(join(cwd, "FILE"), size);
  return cwd;
}

describe("the limit on size", () => {
  test.each(READERS)("%s refuses 600 MB", (command) => {
    expectBadInput(spawnMazewright(command, { cwd: folderWith("", 600e6) }), '"FILE"', "536,870,888 bytes");
  });

  test.runIf(process.platform === "linux").each([
    ["maze -", "536,870,888 bytes"],
    ["puzzle solve --lines", "Line 1 has more than 2,000,000 characters"],
  ])("%s gives up on input that never ends", (command, cause) => {
    const zeros = openSync("/dev/zero", "r");
    onTestFinished(() => closeSync(zeros));
    const { status, stderr } = spawnMazewright(command, { stdio: [zeros, "pipe", "pipe"] });
    expect([status, stderr.split("\n")]).toEqual([2, [expect.stringContaining(cause), ""]]);
  });

  test.each([
    ["maze FILE", "\n", "2,000,000 lines"],
    ["puzzle solve FILE", "\n", "2,000,000 lines"],
    ["maze FILE", "#", "2,000,000 characters"],
    ["puzzle solve FILE", "1 ", "2,000,000 characters"],
    ["maze FILE", "[", "lists and objects"],
    ["book FILE --out a.pdf", "\n", "JSON"],
  ])("%s refuses 100 MB of %j in a small heap", (command, unit, cause) => {
    expectBadInput(spawnMazewright(command, { cwd: folderWith(Buffer.alloc(100e6, unit)), env: SMALL_HEAP }), cause);
  });
});

describe("the library's readers", () => {
  const tooLarge = expect.objectContaining({ name: "InputError", code: "too-large" });

  test.each([
    [parseMaze, "#####\n#S G#\n#####", 3],
    [parsePuzzle, BOARD, 1],
  ])("%o takes 2,000,000 lines, and no more", (parse, text, lines) => {
    const padded = `${"\n".repeat(2e6 - lines)}${text}\n`;
    expect(JSON.stringify(parse(padded))).toBe(JSON.stringify(parse(text)));
    expect(() => parse(`\n${padded}`)).toThrow(tooLarge);
  });

  test("a list of lines has the same limits", () => {
    expect(() => parseMaze(["#".repeat(3e6)])).toThrow(tooLarge);
  });

  test("JSON may have more lines, or a longer one, with a title or a fence too", () => {
    const stored = generateMaze({ size: 1500, algo: "sidewinder", seed: 1 }).toJSON();
    const [line, lines] = [JSON.stringify(stored), JSON.stringify(stored, null, 1)];
    for (const file of [line, `\ufeff${lines}`, `[draft] My maze\n\`\`\`json\n${lines}\n\`\`\`\nEnjoy [it]`]) {
      expect(JSON.stringify(parseMaze(file)) === line).toBe(true);
    }
  });
});

test("--lines numbers the lines of a stream longer than a file may be, wherever its chunks end", () => {
  // The first line's odd length puts a CR at the end of every chunk.
  const cwd = folderWith(`#${"\r\n".repeat(3e6)}${BOARD}\r${BOARD}`);
  const rows = spawnMazewright("puzzle solve --lines FILE", { cwd }).stdout.trim().split("\n");
  expect(rows.map((row) => JSON.parse(row))).toMatchObject([
    { line: 3_000_001, status: "solved" },
    { line: 3_000_002, status: "solved" },
  ]);
});

describe("an unexpected error is one line and status 2", () => {
  test.each([
    ["thrown", "JSON.stringify = () => { throw new RangeError('out of\\nluck'); }"],
    ["rejected", "process.stdout.write = () => { Promise.reject(new Error('out of luck')); }"],
  ])("%s", (_, fault) => {
    const preload = `data:text/javascript,${encodeURIComponent(fault)}`;
    const args = ["--import", preload, CLI, "maze", "--seed", "1", "--format", "json"];
    expectBadInput(spawnSync(userNode, args, { encoding: "utf8" }), "unexpectedly", "out of luck");
  });

  test("in an installation that lacks its dependencies", () => {
    const folder = scratchFolder();
    cpSync(dirname(CLI), join(folder, "dist", "lib"), { recursive: true });
    for (const file of ["package.json", "dist/release.json"]) cpSync(join(root, file), join(folder, file));
    const result = spawnSync(userNode, [join(folder, "dist", "lib", "cli.js"), "maze"], { encoding: "utf8" });
    expectBadInput(result, "Cannot find package");
  });
});
