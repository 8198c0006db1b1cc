import { linkSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, test } from "vitest";
import { toPng } from "../../../shared/export/index.ts";
import { generateMaze, toText } from "../../../shared/index.ts";
import { expectBadInput, runShell, scratchFolder } from "../../support/command-line.ts";

describe.runIf(process.platform === "linux")("an output that is also an input", () => {
  const mazeOf = (seed) => generateMaze({ seed, size: 4 });
  let cwd = "";
  const run = (command) => runShell(`mazewright ${command}`, { cwd });
  const read = (name) => readFileSync(join(cwd, name), "latin1");
  const snapshot = () => Object.fromEntries(readdirSync(cwd).map((name) => [name, read(name)]));

  beforeEach(async () => {
    cwd = scratchFolder();
    const files = {
      ...Object.fromEntries([1, 2, 10].map((n) => [`m${n}.json`, JSON.stringify(mazeOf(n), null, 2)])),
      "lv.txt": toText(mazeOf(1)),
      "costs1.txt": "#####\n#S~G#\n#####\n",
      "in.jsonl": "[1,2,0,3]\n",
      "boards2.txt": "1 2 0 3\n1 2 3 0\n",
      "mask700.txt": "...\n...\n",
      "icon.png": await toPng(mazeOf(1)),
      "book.json": '{"count":1}',
    };
    for (const [name, contents] of Object.entries(files)) writeFileSync(join(cwd, name), contents);
    symlinkSync("lv.txt", join(cwd, "soft.txt"));
    linkSync(join(cwd, "lv.txt"), join(cwd, "hard.txt"));
    symlinkSync("mask700.txt", join(cwd, "link3.txt"));
  });

  test("a missing input leaves the earlier results alone", () => {
    const before = snapshot();
    expectBadInput(run("measure missing.json --out in.jsonl"), "Cannot read", "missing.json");
    expect(snapshot()).toEqual(before);
  });

  test.each([
    "maze m1.json m10.json m2.json --out 'm{n}.json'",
    "maze m2.json m1.json --out 'm{n}.json'",
    "maze m1.json m1.json --out 'm{n}.json'",
    "maze m1.json new1.json --out 'new{n}.json'",
    "maze m1.json m2.json --format jsonl --out m1.json",
    "maze m1.json --format svg --out m1.json",
    "maze costs1.txt --terrain '~:5' --format csv --out costs1.txt",
    "maze m1.json --out /dev/stdout >>m1.json",
    "maze solve lv.txt --out lv.txt",
    "maze solve lv.txt --out soft.txt",
    "maze solve soft.txt --out hard.txt",
    'maze solve lv.txt --out "$PWD/./lv.txt"',
    "maze solve - --out lv.txt <lv.txt",
    "maze solve /dev/stdin --out lv.txt <lv.txt",
    "measure m1.json --out m1.json",
    "geometry m1.json --out m1.json",
    "puzzle solve --lines in.jsonl --out in.jsonl",
    "puzzle solve --lines --out in.jsonl <in.jsonl",
    "puzzle solve --lines in.jsonl >>in.jsonl",
    "puzzle solve --lines boards2.txt --out 'boards{n}.txt'",
    "maze --mask-file mask700.txt --out mask700.txt",
    "maze --mask-file mask700.txt --count 1000000000 --out 'mask{n}.txt'",
    "maze --mask-file mask700.txt --count 7 --out 'mask{n}00.txt'",
    "maze --mask-file mask700.txt --count 3 --out 'link{n}.txt'",
    "maze --start-icon-file icon.png --format pdf --paper a4 --out icon.png",
    "book --goal-icon-file icon.png --format pdf --out icon.png",
    "book book.json --format pdf --out book.json",
  ])("%s is refused before any write", (command) => {
    const before = snapshot();
    expectBadInput(run(command), "would be lost");
    expect(snapshot()).toEqual(before);
  });

  test.each([
    ["maze lv.txt --style unicode --out lv.txt", "lv.txt", toText(mazeOf(1), { style: "unicode" })],
    ["maze - --format txt --out m1.json <m1.json", "m1.json", toText(mazeOf(1))],
    ["maze m1.json m2.json --out 'm{n}.json'", "m2.json", JSON.stringify(mazeOf(2))],
    ["maze --seed 1 --size 4 --out m2.json <m2.json", "m2.json", JSON.stringify(mazeOf(1))],
  ])("%s is allowed", (command, name, contents) => {
    expect(run(command)).toMatchObject({ status: 0, stderr: "" });
    expect(readFileSync(join(cwd, name), "utf8").trimEnd()).toBe(contents.trimEnd());
  });

  test("a batch may stop short of an input's number", () => {
    expect(run("maze --seed 1 --mask-file mask700.txt --count 2 --out 'mask{n}.txt'").status).toBe(0);
  });
});
