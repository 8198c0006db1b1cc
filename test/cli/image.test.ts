import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { solveImage } from "../../shared/image/solving/solve.ts";
import { generateMaze, solveMaze } from "../../shared/index.ts";
import { expectBadInput, mazewright, scratchFolder } from "../support/command-line.ts";
import { closedRooms, FORMATS, pictureOf, ROOMS } from "../support/picture-files.ts";
import { readPng } from "../support/pictures.ts";

const square = generateMaze({ size: 6, seed: "picture" });
const round = generateMaze({ shape: "circle", size: 5, seed: "picture" });

describe.each(FORMATS)("a %s", (format) => {
  test("is solved by image solve", async () => {
    const input = await pictureOf(round, format);
    const { status, stdout } = await mazewright("image solve -", { input });
    expect(JSON.parse(stdout)).toEqual({ ...(await solveImage(input)), status: "solved" });
    expect(status).toBe(0);
  });

  test("is read by maze solve", async () => {
    const { stdout } = await mazewright("maze solve - --format json", { input: await pictureOf(square, format) });
    expect(JSON.parse(stdout).moves).toEqual(solveMaze(square).moves);
  });

  test("is an icon", async () => {
    const input = await pictureOf(square, format);
    const { stdout } = await mazewright("maze --seed 1 --format pdf --paper a4 --goal-icon-file -", { input });
    expect(stdout).toContain("/Subtype /Image");
  });
});

test("a progressive JPEG is read as the maze that it shows", async () => {
  // The PNG of this maze, saved by `cjpeg -progressive -quality 80`.
  const maze = generateMaze({ size: 4, seed: 42 });
  const input = readFileSync(new URL("../fixtures/progressive.jpg", import.meta.url));
  const { options: _, ...drawn } = maze.toJSON();
  expect(JSON.parse((await mazewright("maze - --format json", { input })).stdout)).toEqual(drawn);
});

function folderWith(picture) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "in.png"), picture);
  return cwd;
}

test("--out draws the way on the picture, and never over the input", async () => {
  const picture = await pictureOf(round, "png");
  const cwd = folderWith(picture);
  expect(await mazewright("image solve in.png --out out.png", { cwd })).toMatchObject({ status: 0, stdout: "" });
  const [before, after] = [readPng(picture), readPng(readFileSync(join(cwd, "out.png")))];
  const { path } = await solveImage(picture);
  expect([after.width, after.height, after.at(0, 0)]).toEqual([before.width, before.height, before.at(0, 0)]);
  expect(after.at(...path[path.length >> 1])).toEqual([242, 113, 28, 255]);

  expectBadInput(await mazewright("image solve in.png --out ./in.png", { cwd }), "would be lost");
  expect(readFileSync(join(cwd, "in.png"))).toEqual(picture);
});

test("with no way the status is 1, and no picture is written", async () => {
  const cwd = folderWith(closedRooms());
  const command = `image solve in.png --start ${ROOMS.start} --goal ${ROOMS.goal}`;
  const { status, stdout } = await mazewright(command, { cwd });
  expect([status, JSON.parse(stdout).status]).toEqual([1, "unsolvable"]);
  expect(await mazewright(`${command} --out out.png`, { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("no way"),
  });
  expect(existsSync(join(cwd, "out.png"))).toBe(false);
});

test.each([
  ["image solve", "needs a FILE"],
  ["image solve in.png", "Give --start and --goal"],
  ["image solve in.png --start 9999,1", "outside the picture"],
  ["image solve in.png --out out.jpg", "json or png"],
  ["image solve missing.png", "missing.png"],
  ["maze --goal-icon-file in.png --out a.pdf", '--goal-icon-file "in.png" cannot be used without --paper'],
  ["maze solve --start-icon-file in.png", '--start-icon-file "in.png" cannot be used with the format txt'],
])("%s is bad input", async (command, words) => {
  expectBadInput(await mazewright(command, { cwd: folderWith(closedRooms()) }), words);
});
