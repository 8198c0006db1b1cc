import { expect, test } from "vitest";
import { distancesFrom, generateMaze, measureMaze, toGeometry, toGrid } from "../../shared/index.ts";
import { expectBadInput, mazewright } from "../support/command-line.ts";

const maze = generateMaze({ size: 6, seed: 3 });

test.each([
  ["measure", JSON.stringify(measureMaze(maze))],
  ["geometry --cell-size 32", JSON.stringify(toGeometry(maze, { cellSize: 32 }))],
  [
    "distances --start [[1,1],[4,4]] --blocked [[2,1]] --max-g 5",
    JSON.stringify(distancesFrom(maze, { start: "1,1;4,4", blocked: [2, 1], maxG: 5 })),
  ],
  ["maze --format csv", toGrid(maze).join("\n")],
])("%s prints what the library gives, for a generated maze and for a file", async (command, text) => {
  const expected = { status: 0, stdout: `${text}\n`, stderr: "" };
  expect(await mazewright(`${command} --size 6 --seed 3`)).toEqual(expected);
  expect(await mazewright(`${command} -`, { input: JSON.stringify(maze) })).toEqual(expected);
});

test.each([
  ["--terrain ~:5", "4 moves at a cost of 4, the cheapest"],
  ["--terrain ~:5 --diagonal", "2 moves at a cost of 2.83, the cheapest"],
  ["--terrain ~:5 --search bfs", "2 moves at a cost of 6 (not proven cheapest)"],
])("the verdict with %s gives the cost", async (flags, verdict) => {
  expect((await mazewright(`maze solve - ${flags}`, { input: "S~G\n...\n" })).stdout).toContain(verdict);
});

test.each([
  ["distances --cut-corners", "--cut-corners"],
  ["distances --size 3 --start 9,9", "--start"],
  ["measure --diagonal", "--diagonal"],
  ["geometry --out level.csv", "--out"],
  ["maze --format csv --solution", "--solution"],
  ["maze solve --shape hex --diagonal", "--diagonal"],
])("%s is refused", async (command, flag) => {
  expectBadInput(await mazewright(command), flag);
});
