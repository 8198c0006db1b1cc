import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { generateMaze, measureMaze } from "../../shared/index.ts";
import { expectBadInput, mazewright, scratchFolder } from "../support/command-line.ts";

const rowsOf = ({ stdout }) => stdout.match(/.+/g).map((line) => JSON.parse(line));

test.each(["maze", "maze solve --max-g 1", "measure", "puzzle", "puzzle solve --unsolvable"])(
  "a row of %s is the single command's JSON with its seed, and the status is 0",
  async (command) => {
    const batch = await mazewright(`${command} --size 3 --seed s --count 2`);
    const single = JSON.parse((await mazewright(`${command} --size 3 --seed s-2 --format json`)).stdout);
    expect(batch).toMatchObject({ status: 0, stderr: "" });
    expect(rowsOf(batch)).toEqual([expect.objectContaining({ seed: "s-1" }), { seed: "s-2", ...single }]);
  },
);

test("jsonl makes a batch of one, which keeps its seed", async () => {
  const batch = await mazewright("maze solve --seed s --max-g 1 --format jsonl");
  expect(batch.status).toBe(0);
  expect(rowsOf(batch)).toMatchObject([{ seed: "s", status: "out-of-limits" }]);
});

test("the seed that is reported makes the batch again", async () => {
  const { stdout, stderr } = await mazewright("puzzle --count 3");
  expect((await mazewright(`puzzle --count 3 --seed ${stderr.match(/^seed: (.+)\n$/)[1]}`)).stdout).toBe(stdout);
});

test.each([
  ["maze", "cells", 4],
  ["puzzle", "tiles", 12],
])("%s --unique keeps the first seed of each 2×2, and fails when there are no more", async (command, field, count) => {
  const all = rowsOf(await mazewright(`${command} --size 2 --seed s --count 200`));
  const firsts = all.filter((row) => all.find((other) => String(other[field]) === String(row[field])) === row);
  expect(rowsOf(await mazewright(`${command} --size 2 --seed s --unique --count ${count}`))).toEqual(firsts);
  const tooMany = await mazewright(`${command} --size 2 --seed s --unique --count ${count + 1}`);
  expect(tooMany).toMatchObject({ status: 2, stderr: expect.stringMatching(/^mazewright: --unique .*1,000.*\n$/) });
});

test("{n} counts items, whose files are the single command's", async () => {
  const cwd = scratchFolder();
  const flags = "maze --size 2 --seed s --unique --count 4";
  expect(await mazewright(`${flags} --out m-{n}.svg`, { cwd })).toEqual({ status: 0, stdout: "", stderr: "" });
  expect(readdirSync(cwd)).toEqual(["m-1.svg", "m-2.svg", "m-3.svg", "m-4.svg"]);
  const { seed } = rowsOf(await mazewright(flags))[3];
  expect(readFileSync(join(cwd, "m-4.svg"), "utf8")).toBe(
    (await mazewright(`maze --size 2 --seed ${seed} --format svg`)).stdout,
  );
});

test("a bad file gives a row, and the rest go on", async () => {
  const cwd = scratchFolder();
  // Outside a batch, {n} is part of the name.
  await mazewright("maze --seed s --out {n}.json", { cwd });
  const bad = { file: "lost", error: { message: expect.stringContaining("lost"), code: "bad-file" } };
  const batch = await mazewright("measure lost {n}.json", { cwd });
  expect(rowsOf(batch)).toEqual([bad, { file: "{n}.json", ...measureMaze(generateMaze({ seed: "s" })) }]);
  expect(batch).toMatchObject({ status: 2, stderr: expect.stringContaining("1 of 2 items failed") });

  const numbered = await mazewright("maze lost {n}.json --out m{n}.txt", { cwd });
  expect([numbered.status, rowsOf(numbered), readdirSync(cwd)]).toEqual([2, [bad], ["m2.txt", "{n}.json"]]);
});

test("--lines reads a board from each line, and places an error in the file", async () => {
  const input = `\ufeff1 2 3 8 4 0 7 6 5\r\n\r\n# note\n1 2 y 0\n${(await mazewright("puzzle --count 1 --shuffle 3")).stdout}[1,2,0,3]`;
  const batch = await mazewright("puzzle solve --lines", { input });
  expect(batch.status).toBe(2);
  expect(rowsOf(batch)).toMatchObject([
    { line: 1, moves: ["left"] },
    {
      line: 4,
      error: { code: "bad-file", line: 4, column: 5, message: expect.stringMatching(/^Line 4, column 5: "y"/) },
    },
    { line: 5, length: 3 },
    { line: 6, length: 0 },
  ]);
});

test("--lines takes a size, and several files", async () => {
  const cwd = scratchFolder();
  for (const file of ["a", "b"]) writeFileSync(join(cwd, file), "1 2 3 4 0 5\n");
  const batch = await mazewright("puzzle solve a b --lines --rows 2 --cols 3 --goal blank-last", { cwd });
  expect(rowsOf(batch)).toMatchObject(["a", "b"].map((file) => ({ file, line: 1, moves: ["right"] })));
});

test.each([
  ["plain", "plain"],
  ['=a,"b"', `"'=a,""b"""`],
  ["+1", "'+1"],
  ["-1", "'-1"],
  ["@a", "'@a"],
  [" =1", "' =1"],
  ["\n=1", `"'\n=1"`],
  ["\u00a0\u200b +1", "'\u00a0\u200b +1"],
  ["＝1", "'＝1"],
  ["\ta", "'\ta"],
  ["a =1", "a =1"],
  ["a\rb", '"a\rb"'],
  ["a\nb", '"a\nb"'],
])("a table writes the seed %j as text", async (seed, cell) => {
  const measures = measureMaze(generateMaze({ seed }));
  expect((await mazewright(["measure", "--seed", seed, "--format", "csv"])).stdout).toBe(
    `seed,${Object.keys(measures)},error\n${cell},${Object.values(measures)},\n`,
  );
});

test("a table of answers has a column for errors", async () => {
  const { stdout } = await mazewright("puzzle solve --lines --format csv", { input: "0 1 3 8 2 4 7 6 5\ny\n" });
  expect(stdout.split("\n")).toEqual([
    "line,status,length,cost,optimal,search,heuristic,limitsHit,expanded,maxStored,moves,error",
    expect.stringMatching(/^1,solved,2,2,true,astar,\w+,,3,\d+,right down,$/),
    expect.stringMatching(/^2,{11}"Line 2/),
    "",
  ]);
});

test.each([
  ["maze --count 2 --format csv", "--out"],
  ["maze --count 2 --out one.svg", "{n}"],
  ["maze --count 0", "--count"],
  ["maze --unique", "--count"],
  ["maze a.txt --count 2", "FILE"],
  ["maze a.txt b.txt --algo prim", "--algo"],
  ["maze --count 2 --size 3 --rows 4", "--size"],
  ["maze --count 2 --solution", "jsonl"],
  ["maze --count 2 --out no/{n}.svg", "no/1.svg"],
  ["maze solve --format csv --partial", "--partial"],
  ["puzzle --count 2 --tiles 1,2,3,0", "--tiles"],
  ["puzzle solve --lines --seed 1", "--seed"],
  ["distances --count 2", "--count"],
])("refuses %s at once", async (command, word) => {
  expectBadInput(await mazewright(command, { cwd: scratchFolder() }), word);
});

test.each(["puzzle solve -", "puzzle solve --lines"])(
  "%s does not report the seed of a board that it read",
  async (command) => {
    const input = (await mazewright("puzzle --seed s --format json")).stdout;
    expect(await mazewright(command, { input })).toMatchObject({ status: 0, stderr: "" });
  },
);
