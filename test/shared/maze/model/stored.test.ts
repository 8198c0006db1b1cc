import { expect, test } from "vitest";
import { generateMaze, parseMaze, solveMaze } from "../../../../shared/index.ts";
import { anyMaze, forAll } from "../../../support/arbitraries.ts";
import { expectRefusal } from "../../../support/refusal.ts";

const TEXT = `{
  "version": 1, "shape": "square", "rows": 2, "cols": 3,
  "options": { "algo": "sidewinder", "rows": 2, "cols": 3, "seed": "example" },
  "start": [0, 0], "goals": [[2, 1]],
  "sides": ["up", "right", "down", "left"],
  "cells": [[6, 8, 4], [3, 10, 9]]
}`;
const STORED = JSON.parse(TEXT);

test.each([
  ["text", TEXT],
  ["text with a byte order mark", `\ufeff${TEXT}\r\n`],
  ["an object", STORED],
])("reads the walls themselves from %s, and writes them back the same", (_, file) => {
  const maze = parseMaze(file);
  expect(maze.links([0, 0]).join(" ")).toBe("1,0 0,1");
  expect(solveMaze(maze).moves).toEqual(["down", "right", "right"]);
  expect(JSON.stringify(maze)).toBe(JSON.stringify(STORED));
});

test("a generated maze is stored with just these fields", () => {
  const stored = JSON.parse(JSON.stringify(generateMaze(STORED.options)));
  expect(stored).toEqual({ ...STORED, cells: expect.any(Array) });
});

test("any maze survives being stored", async () => {
  const links = (maze) => [...maze.allCells()].map((cell) => [cell, maze.links(cell)]);
  await forAll(anyMaze, (maze) => {
    const read = parseMaze(JSON.stringify(maze));
    expect([links(read), read.start, read.goals]).toEqual([links(maze), maze.start, maze.goals]);
  });
});

test("a file may name no ends and no options", () => {
  const { options: _, ...bare } = { ...STORED, start: null, goals: [] };
  expect(parseMaze(bare).toJSON()).toStrictEqual(bare);
});

test("a maze shares nothing with the object that it was read from", () => {
  const stored = JSON.parse(TEXT);
  const maze = parseMaze(stored);
  stored.start[0] = stored.goals[0][0] = stored.cells[0][0] = stored.options.rows = 1;
  expect(maze.toJSON()).toEqual(STORED);
});

const topRow = (...row) => ({ cells: [row, STORED.cells[1]] });

test.each([
  [{ version: 4 }, ["version 4", "Upgrade"]],
  [{ version: "1" }, ["version", '"1"']],
  [{ shape: "blob" }, ["shape", "blob", "square"]],
  [{ rows: 3 }, ["cells", "3 entries", "has 2"]],
  [{ rows: 1e9 }, ["rows", "4,096"]],
  [{ sides: ["up", "down", "left", "right"] }, ["sides", "up, right, down, left"]],
  [{ cells: "walls" }, ["cells", "list"]],
  [topRow(6, 8), ["cells[0]", "3 entries"]],
  [topRow(6, 8, 16), ["cells[0][2]", "0 to 15"]],
  [topRow(6, 8, "4"), ["cells[0][2]", '"4"']],
  [topRow(6, 8, 4.5), ["cells[0][2]", "4.5"]],
  [topRow(7, 8, 4), ["cells[0][0]", "opens up", "no cell"]],
  [topRow(6, 8, 6), ["cells[0][2]", "opens right", "no cell"]],
  [topRow(6, null, 4), ["cells[0][0]", "opens right", "no cell"]],
  [topRow(6, 0, 4), ["cells[0][0]", "does not open back"]],
  [{ rows: 1, cols: 1, cells: [[null]] }, ["at least one cell"]],
  [{ start: [3, 0] }, ["start", "3,0", "outside"]],
  [{ goals: [2, 1] }, ["goals", "x,y"]],
  [{ options: { algo: "none" } }, ["algo", '"none"']],
])("refuses a file with %j", (change, words) => {
  expectRefusal(() => parseMaze({ ...STORED, ...change }), "stored maze", ...words);
});

test.each(Object.keys(STORED).filter((field) => field !== "options"))("refuses a file without %s", (field) => {
  expectRefusal(() => parseMaze({ ...STORED, [field]: undefined }), field);
});

test("refuses a file that is cut short, anywhere", () => {
  for (let length = 1; length < TEXT.length; length++)
    expectRefusal(() => parseMaze(TEXT.slice(0, length)), "cut short");
});

test.each([['{"version",}'], [null], [undefined], [7]])("refuses %j", (file) => {
  expectRefusal(() => parseMaze(file), "maze");
});
