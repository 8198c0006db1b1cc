import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makeTileset, toTiled } from "../../../shared/export/index.ts";
import { generateMaze, parseMaze, solveMaze } from "../../../shared/index.ts";
import { scratchFolder } from "../../support/command-line.ts";
import { findProgram } from "../../support/environment.ts";
import { passagesOf, squareMaze } from "../../support/mazes.ts";
import { readPng } from "../../support/pictures.ts";
import { expectRefusal } from "../../support/refusal.ts";

const rasterizer = findProgram(["tmxrasterizer"], "the tests with Tiled");

const maze = generateMaze({ rows: 4, cols: 6, seed: 1, braid: 0.5, goal: "5,3;5,0" });
const objectsOf = (map) => JSON.parse(map).layers.find(({ name }) => name === "markers").objects;
const middleOf = ([x, y]) => ({ x: 32 * x + 24, y: 32 * y + 24 });

/** Row by row, whether each tile is a wall: all are, but those of the cells and the passages. */
function wallTilesOf(maze) {
  const tiles = Array.from({ length: 2 * maze.rows + 1 }, () => Array(2 * maze.cols + 1).fill(true));
  for (const [x, y] of maze.allCells()) tiles[2 * y + 1][2 * x + 1] = false;
  for (const passage of passagesOf(maze)) {
    const [x, y, toX, toY] = passage.split(/[ ,]/).map(Number);
    tiles[y + toY + 1][x + toX + 1] = false;
  }
  return tiles;
}

async function openInTiled(map, ...flags) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "level.tmj"), map);
  writeFileSync(join(cwd, "tileset.png"), await makeTileset());
  const env = { ...process.env, QT_QPA_PLATFORM: "offscreen", XDG_RUNTIME_DIR: cwd };
  execFileSync(rasterizer, [...flags, "level.tmj", "level.png"], { cwd, env });
  return readPng(readFileSync(join(cwd, "level.png")));
}

test.each([maze, generateMaze({ mask: "heart", size: 12, seed: 1 }), generateMaze({ size: 1 })])(
  "a map of $rows by $cols cells has a wall tile wherever there is no cell or passage",
  (maze) => {
    const { width, height, layers } = JSON.parse(toTiled(maze));
    expect([width, height]).toEqual([2 * maze.cols + 1, 2 * maze.rows + 1]);
    expect(layers[0]).toMatchObject({ name: "walls", width, height, data: wallTilesOf(maze).flat().map(Number) });
  },
);

test("the start and each goal are points in the middle of their tiles", () => {
  expect(objectsOf(toTiled(maze))).toMatchObject([
    { name: "start", point: true, ...middleOf([0, 0]) },
    ...maze.goals.map((goal) => ({ name: "goal", point: true, ...middleOf(goal) })),
  ]);
  expect(objectsOf(toTiled(squareMaze({ rows: 2, cols: 2, start: null, goals: [] })))).toEqual([]);
});

test("the solution is a polyline through the cells of the way", () => {
  const { name, x, y, polyline } = objectsOf(toTiled(maze, { solution: true })).at(-1);
  expect(name).toBe("solution");
  expect(polyline.map((point) => ({ x: x + point.x, y: y + point.y }))).toEqual(solveMaze(maze).path.map(middleOf));
});

test("the wall tile collides, and the tileset has the size that the map says", async () => {
  const [{ firstgid, tiles, imagewidth, imageheight }] = JSON.parse(toTiled(maze)).tilesets;
  expect(tiles.find(({ id }) => firstgid + id === 1).properties).toMatchObject([{ name: "collides", value: true }]);
  expect(readPng(await makeTileset())).toMatchObject({ width: imagewidth, height: imageheight });
});

test.each(["hex", "triangle", "circle"])("a %s maze is refused", (shape) => {
  expectRefusal(() => toTiled(generateMaze({ shape, size: 3 })), "square", shape);
});

test.runIf(rasterizer)("Tiled draws bricks at the walls, and nothing on the floor", async () => {
  const picture = await openInTiled(toTiled(maze), "--hide-layer", "markers");
  const brick = readPng(await makeTileset()).at(4, 4);
  const expected = wallTilesOf(maze).map((row) => row.map((isWall) => (isWall ? brick : [0, 0, 0, 0])));
  expect([picture.width, picture.height]).toEqual([13 * 16, 9 * 16]);
  expect(expected.map((row, y) => row.map((_, x) => picture.at(16 * x + 4, 16 * y + 4)))).toEqual(expected);
});

test.runIf(rasterizer)("Tiled draws the solution through the way", async () => {
  const picture = await openInTiled(toTiled(maze, { solution: true }), "--hide-layer", "walls");
  const way = solveMaze(maze).path.map(middleOf);
  const passages = way.slice(1).map(({ x, y }, i) => [(x + way[i].x) / 2, (y + way[i].y) / 2]);
  expect(passages.filter(([x, y]) => picture.at(x, y)[3] === 0)).toEqual([]);
});

test("a map is refused as a maze file, by name", () => {
  expectRefusal(() => parseMaze(toTiled(maze)), "Tiled map");
});
