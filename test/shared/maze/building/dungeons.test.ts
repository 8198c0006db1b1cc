import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { toTiled } from "../../../../shared/export/index.ts";
import { editMaze, generateMaze, parseMaze, solveMaze, toGrid, toSvg, toText } from "../../../../shared/index.ts";
import { toDrawable } from "../../../../shared/maze/drawing/drawable.ts";
import { dataOf } from "../../../../shared/maze/model/data-of.ts";
import { forAll } from "../../../support/arbitraries.ts";
import { expectRefusal } from "../../../support/refusal.ts";

const cellsOf = (maze) => new Set([...maze.allCells()].map(String));

function filledIn(maze) {
  const { grid, solid = [] } = toDrawable(dataOf(maze));
  return new Set([...solid].flatMap((isSolid, place) => (isSolid ? String(grid.placeOf(place)) : [])));
}

test("sparse keeps a given end with its way, and nothing else changes", async () => {
  const place = fc.tuple(fc.nat(8), fc.nat(8));
  const options = fc.record({
    seed: fc.nat(),
    sparse: fc.constantFrom(0.4, 1),
    braid: fc.constantFrom(0, 0.2),
    shape: fc.constantFrom("square", "hex", "triangle"),
  });
  await forAll(fc.tuple(options, place, place), ([given, start, goal]) => {
    const options = { ...given, size: 9 };
    const plain = generateMaze(options);
    const full = generateMaze({ ...options, sparse: 0 });
    const ways = [start, goal].flatMap((end) => solveMaze(full, { start: end, goal: [...plain.allCells()] }).path);
    const maze = generateMaze({ ...options, start, goal });
    expect(cellsOf(maze)).toEqual(new Set([...cellsOf(plain), ...ways.map(String)]));
    expect(solveMaze(maze).length).toBe(solveMaze(full, { start, goal }).length);
  });
});

test("sparse keeps a given end in a weave", () => {
  for (let seed = 0; seed < 60; seed++) {
    const maze = generateMaze({ size: 10, weave: 1, sparse: 1, start: [seed % 10, 4], goal: [5, seed % 9], seed });
    expect(solveMaze(parseMaze(JSON.stringify(maze))).status).toBe("solved");
  }
});

test("a room is open floor in every format of tiles", () => {
  const maze = generateMaze({ rooms: 3, size: 12, sparse: 1, seed: 3 });
  const { width, data } = JSON.parse(toTiled(maze)).layers[0];
  const [grid, blocks] = [toGrid(maze), toText(maze, { style: "blocks" }).split("\n")];
  expect(maze.rooms).toHaveLength(3);
  for (let y = 0; y <= 24; y += 2) {
    for (let x = 0; x <= 24; x += 2) {
      const isInRoom = maze.rooms.some(
        (room) => x > 2 * room.x && x < 2 * (room.x + room.cols) && y > 2 * room.y && y < 2 * (room.y + room.rows),
      );
      expect([grid[y][x] === 0, blocks[y][x] === " ", data[y * width + x] === 0]).toEqual([
        isInRoom,
        isInRoom,
        isInRoom,
      ]);
    }
  }
});

describe.each([
  { rooms: 1, size: 7 },
  { shape: "hex", size: 7 },
  { shape: "circle", size: 5 },
  { weave: 1, size: 9 },
  { mask: "ring", size: 14 },
  { maskText: "Ab" },
])("the rock of %j", (outline) => {
  const maze = generateMaze({ ...outline, sparse: 0.8, seed: 3 });
  const removed = cellsOf(generateMaze({ ...outline, seed: 3 })).difference(cellsOf(maze));

  test("is filled where sparse removed cells, and nowhere else", () => {
    expect(removed.size).toBeGreaterThan(0);
    expect(filledIn(maze)).toEqual(removed);
    expect(toSvg(maze)).toContain('"solid"');
  });

  test("outlasts storing and editing", () => {
    expect(filledIn(parseMaze(JSON.stringify(maze)))).toEqual(removed);
    expect(filledIn(parseMaze(JSON.stringify(editMaze(maze, { start: maze.goals[0] }))))).toEqual(removed);
  });
});

test("stored rock cannot lie on a cell", () => {
  const stored = generateMaze({ mask: "disc", sparse: 0.5, seed: 1 }).toJSON();
  expectRefusal(() => parseMaze({ ...stored, rock: [stored.start] }), "rock has", "where there is a cell");
});
