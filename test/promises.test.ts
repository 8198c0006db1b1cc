import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import * as exporting from "../shared/export/index.ts";
import * as pictures from "../shared/image/index.ts";
import * as mazes from "../shared/index.ts";
import { picks } from "../shared/maze/building/generators/growing-tree.ts";
import { generators } from "../shared/maze/building/generators/index.ts";
import { outlines } from "../shared/maze/building/masks/outlines.ts";
import { topologies } from "../shared/maze/model/topology/index.ts";
import { goals } from "../shared/puzzle/goals.ts";
import * as puzzles from "../shared/puzzle/index.ts";
import * as problems from "../shared/search/index.ts";
import { fingerprint } from "./support/fingerprint.ts";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");

describe("a seed keeps its result", () => {
  const pins = fixture("seeds.txt")
    .match(/^[^#\n].*/gm)
    .map((line) => line.split(" "));

  test.each(pins)("%s is the %s of %s", (hash, kind, query) => {
    expect(fingerprint(kind, query)).toBe(hash);
  });

  test("every algorithm is pinned on every shape that it fits, and every other named choice somewhere", () => {
    const pairs = Object.keys(generators).flatMap((algo) =>
      Object.keys(topologies).map((shape) => `algo=${algo}&shape=${shape}`),
    );
    const named = Object.entries({ mask: outlines, pick: picks, goal: goals }).flatMap(([option, table]) =>
      Object.keys(table).map((name) => `${option}=${name}`),
    );
    const unpinned = [...pairs, ...named].filter((choice) => !pins.some(([, , query]) => query.includes(`${choice}&`)));
    expect(unpinned).toEqual([
      "algo=binary-tree&shape=triangle",
      ...["hex", "triangle", "circle"].map((shape) => `algo=unicursal&shape=${shape}`),
    ]);
  });
});

describe("what version 1 stored opens whole", () => {
  test.each([
    ["maze-v1.json", 2],
    ["masked-hex-v1.json", 7],
    ["circle-v1.json", 4],
  ])("%s", (name, length) => {
    const maze = mazes.parseMaze(fixture(name));
    expect(maze.toJSON()).toEqual(JSON.parse(fixture(name)));
    expect(mazes.generateMaze(maze.options).toJSON()).toEqual(maze.toJSON());
    expect(mazes.solveMaze(maze).length).toBe(length);
  });

  test("puzzle-v1.json", async () => {
    const puzzle = puzzles.parsePuzzle(fixture("puzzle-v1.json"));
    expect(puzzle).toEqual(JSON.parse(fixture("puzzle-v1.json")));
    expect(puzzles.generatePuzzle(puzzle.options)).toEqual(puzzle);
    expect((await puzzles.solvePuzzle(puzzle)).length).toBe(26);
  });
});

describe("what version 2 stored opens whole", () => {
  test.each([
    ["costs-v2.json", 4.5],
    ["weave-v2.json", 16],
  ])("%s", (name, cost) => {
    const maze = mazes.parseMaze(fixture(name));
    expect(maze.toJSON()).toEqual(JSON.parse(fixture(name)));
    expect(mazes.solveMaze(maze).cost).toBe(cost);
  });

  test("its fields are ignored in version 1", () => {
    const maze = mazes.parseMaze({ ...JSON.parse(fixture("costs-v2.json")), version: 1 });
    expect(mazes.solveMaze(maze).cost).toBe(2);
  });
});

test("a smooth maze that version 3 stored opens whole", () => {
  const maze = mazes.parseMaze(fixture("smooth-v3.json"));
  expect(maze.toJSON()).toEqual(JSON.parse(fixture("smooth-v3.json")));
  expect(mazes.generateMaze(maze.options).toJSON()).toEqual(maze.toJSON());
});

test("a reveal maze that version 3 stored opens whole", () => {
  expect(mazes.parseMaze(fixture("reveal-v3.json")).toJSON()).toEqual(JSON.parse(fixture("reveal-v3.json")));
});

test.each([
  [
    "mazewright",
    mazes,
    "InputError checkSolution createPathfinder distancesFrom editMaze generateMaze measureMaze parseMaze solveMaze toGeometry toGrid toSvg toText",
  ],
  ["mazewright/puzzle", puzzles, "checkSolution generatePuzzle parsePuzzle solvePuzzle"],
  ["mazewright/export", exporting, "makeBook makeTileset toDxf toPdf toPng toStl toTiled"],
  ["mazewright/search", problems, "solve"],
  ["mazewright/image", pictures, "parseMazeImage solveImage"],
])("%s exports these names, which can never be taken back", (_, module, names) => {
  expect(Object.keys(module).sort().join(" ")).toBe(names);
});
