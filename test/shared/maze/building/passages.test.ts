import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  createPathfinder,
  distancesFrom,
  editMaze,
  generateMaze,
  measureMaze,
  parseMaze,
  solveMaze,
  toGeometry,
  toGrid,
  toText,
} from "../../../../shared/index.ts";
import { between, forAll } from "../../../support/arbitraries.ts";
import { breadthFirst, expectPerfect, passagesOf, SHAPES, STEPS, wallsOf } from "../../../support/mazes.ts";
import { costOfPath } from "../../../support/movement.ts";
import { expectRefusal } from "../../../support/refusal.ts";

const anyMix = fc.record({
  rows: between(5, 14),
  cols: between(5, 14),
  seed: between(0, 9999),
  weave: fc.constantFrom(0, 0.4, 1, 1),
  wrap: fc.constantFrom("none", "x", "y", "both"),
  rooms: fc.constantFrom(0, 1, 4),
  sparse: fc.constantFrom(0, 0, 0.3, 0.8, 1),
  bias: fc.constantFrom(0, -1, 0.6),
  straightness: fc.constantFrom(0, 0.5, 1),
  braid: fc.constantFrom(0, 0, 0.5),
  mask: fc.constantFrom(undefined, undefined, "disc", "ring"),
  difficulty: fc.constantFrom(undefined, undefined, undefined, "hard"),
  ends: fc.constantFrom("corners", "farthest", "random"),
});

const cellsOf = (room) =>
  Array.from({ length: room.rows * room.cols }, (_, i) => [
    room.x + (i % room.cols),
    room.y + Math.floor(i / room.cols),
  ]);

/** Where a side leads, from the stored form and the words of the manual alone. */
function beyond({ rows, cols, crossings = [], cells }, [x, y], side) {
  const [dx, dy] = Object.values(STEPS)[side];
  const step = (count) => [(x + count * dx + cols) % cols, (y + count * dy + rows) % rows];
  const [nearX, nearY] = step(1);
  const isUnder = crossings.map(String).includes(String(step(1))) && !((cells[nearY][nearX] >> side) & 1);
  return step(isUnder ? 2 : 1);
}

describe("any mix of the options", () => {
  it("is joined, has no loop but in rooms unless it is braided, and is made again by its options and its stored form", () =>
    forAll(anyMix, (options) => {
      const maze = generateMaze(options);
      const stored = maze.toJSON();
      const cells = [...maze.allCells()];
      for (const [x, y] of cells) {
        const sides = [0, 1, 2, 3].filter((side) => (stored.cells[y][x] >> side) & 1);
        expect(String(maze.links([x, y]))).toBe(String(sides.map((side) => beyond(stored, [x, y], side))));
      }
      expect(breadthFirst(maze, maze.start).size).toBe(cells.length);
      const inRooms = maze.rooms.reduce((sum, { rows, cols }) => sum + (rows - 1) * (cols - 1), 0);
      if (!options.braid) expect(measureMaze(maze).loops).toBe(inRooms);
      expect(parseMaze(JSON.stringify(maze)).toJSON()).toEqual(stored);
      expect(generateMaze(maze.options).toJSON()).toEqual(stored);
      expect(stored.version).toBe(stored.wrap || stored.rooms || stored.crossings || stored.rock ? 2 : 1);
    }));

  it.each([1, 20])("is solved as breadth-first search does, with an h that is the manual's, for %i goals", (count) =>
    forAll(
      anyMix,
      (options) => {
        const maze = generateMaze(options);
        const { rows, cols, wrap, crossings } = maze.toJSON();
        const goal = [...maze.allCells()].slice(-count);
        const distances = breadthFirst(maze, maze.start);
        const apart = (cells, round, axis) => ([axis, "both"].includes(wrap) ? Math.min(cells, round - cells) : cells);
        const moves = (cells) => (crossings ? Math.ceil(cells / 2) : cells);
        const estimate = ([x, y]) =>
          Math.min(
            ...goal.map(
              ([toX, toY]) => moves(apart(Math.abs(x - toX), cols, "x")) + moves(apart(Math.abs(y - toY), rows, "y")),
            ),
          );
        const answer = solveMaze(maze, { goal, onExpand: ({ state, h }) => expect(h).toBe(estimate(state)) });
        expect(answer.length).toBe(Math.min(...goal.map((cell) => distances.get(String(cell)))));
      },
      80,
    ),
  );

  it("has the distances and the pathfinder's ways that breadth-first search gives", () =>
    forAll(
      anyMix,
      (options) => {
        const maze = generateMaze(options);
        const distances = breadthFirst(maze, maze.start);
        const [field, pathfinder] = [distancesFrom(maze), createPathfinder(maze)];
        for (const cell of maze.allCells()) {
          const found = pathfinder.find(maze.start, cell);
          const walked = costOfPath((from) => maze.links(from).map((link) => [link, 1]), found.path());
          expect(String([field.get(cell), found.cost, walked])).toBe(
            String(Array(3).fill(distances.get(String(cell)))),
          );
        }
      },
      60,
    ));

  it("is drawn with no wall across a passage, and one across each shut side", () =>
    forAll(
      anyMix,
      (options) => {
        const maze = generateMaze(options);
        const stored = maze.toJSON();
        const { cells, walls } = toGeometry(maze, { cellSize: 100 });
        const pieces = walls.flatMap((wall) => wall.slice(1).map((point, i) => [wall[i], point]));
        const overlap = (one, other, axis) =>
          Math.max(one[0][axis], one[1][axis]) >= Math.min(other[0][axis], other[1][axis]);
        const meet = (one, other) => [0, 1].every((axis) => overlap(one, other, axis) && overlap(other, one, axis));
        const ends = [maze.start, ...maze.goals].map(String);
        for (const {
          cell: [x, y],
          center,
        } of cells.filter(({ cell }) => !ends.includes(String(cell)))) {
          const isClear = ([dx, dy]) =>
            !pieces.some((piece) => meet(piece, [center, [center[0] + 50 * dx, center[1] + 50 * dy]]));
          expect(Object.values(STEPS).reduce((sides, step, side) => sides | (isClear(step) << side), 0)).toBe(
            stored.cells[y][x],
          );
        }
      },
      60,
    ));
});

describe("weave", () => {
  it.each([1, 2, 3])("of 1 gives a 40×40 maze at least 80 crossings, and less gives fewer (seed %i)", (seed) => {
    const [some, most] = [0.2, 1].map((weave) => generateMaze({ size: 40, weave, seed }).toJSON().crossings.length);
    expect(most).toBeGreaterThanOrEqual(80);
    expect(some).toBeLessThan(most / 2);
  });

  it("passes under a cell in one move, whatever that costs or if it is blocked, and lets nobody edit it", () => {
    const maze = generateMaze({ size: 8, weave: 1, seed: 1 });
    const { crossings, cells } = maze.toJSON();
    const [x, y] = crossings[0];
    const [start, goal] =
      cells[y][x] === 5
        ? [
            [x - 1, y],
            [x + 1, y],
          ]
        : [
            [x, y - 1],
            [x, y + 1],
          ];
    const costs = (cell) => (String(cell) === `${x},${y}` ? 9 : 1);
    expect(solveMaze(maze, { start, goal, costs, blocked: [[x, y]] })).toMatchObject({ length: 1, cost: 1 });
    for (const edits of [
      { remove: [[x, y]] },
      { remove: [start] },
      { close: [[start, goal]] },
      { open: [[start, [x, y]]] },
    ]) {
      expectRefusal(() => editMaze(maze, edits), "crossing");
    }
    expectRefusal(() => solveMaze(maze, { diagonal: true }), "diagonal", "crossings");
  });
});

describe("wrap", () => {
  const torus = parseMaze({
    version: 2,
    shape: "square",
    rows: 3,
    cols: 7,
    start: [1, 0],
    goals: [[5, 0]],
    sides: Object.keys(STEPS),
    cells: Array(3).fill(Array(7).fill(15)),
    wrap: "both",
  });

  it("has both cells at the edge among the waypoints", () => {
    expect(createPathfinder(torus).find([1, 0], [5, 0]).waypoints.join(" ")).toBe("1,0 0,0 6,0 5,0");
  });

  it("is crossed by diagonals", () => {
    expect(solveMaze(torus, { start: [0, 0], goal: [6, 2], diagonal: true }).moves).toEqual(["up-left"]);
  });

  it.each(["aldous-broder", "wilson", "hunt-and-kill", "kruskal", "prim", "growing-tree", "blobby"])(
    "is honoured by %s",
    (algo) => {
      const maze = generateMaze({ algo, size: 12, wrap: "both", seed: 1 });
      expectPerfect(maze);
      expect(wallsOf(maze).some((row) => row[0] & 8)).toBe(true);
    },
  );
});

describe("rooms", () => {
  it.each(["backtracker", "binary-tree", "eller", "recursive-division", "blobby"])(
    "are open and apart in a maze by %s",
    (algo) => {
      const maze = generateMaze({ algo, size: 25, rooms: 6, roomSize: 4, seed: 1 });
      const cells = maze.rooms.flatMap(cellsOf).map(String);
      expect([maze.rooms.length, new Set(cells).size]).toEqual([6, cells.length]);
      expect(new Set(maze.rooms.flatMap(({ rows, cols }) => [rows, cols]))).toEqual(new Set([2, 3, 4]));
      expect(measureMaze(maze).loops).toBe(
        maze.rooms.reduce((sum, { rows, cols }) => sum + (rows - 1) * (cols - 1), 0),
      );
    },
  );

  it("are dropped by an edit that takes a cell or a passage of one", () => {
    const maze = generateMaze({ size: 20, rooms: 3, seed: 1 });
    const [[first], second] = maze.rooms.map(cellsOf);
    expect(editMaze(maze, { remove: [first], close: [second.slice(0, 2)] }).rooms).toEqual(maze.rooms.slice(2));
  });
});

describe("sparse", () => {
  it.each(SHAPES)(
    "takes its share of the cells off the way, and no passage of those that are left, on %s cells",
    (shape) => {
      const [whole, half, bare] = [0, 0.5, 1].map((sparse) => generateMaze({ shape, size: 12, sparse, seed: 1 }));
      const count = (maze) => [...maze.allCells()].length;
      expect(count(bare)).toBe(solveMaze(whole).length + 1);
      expect(count(whole) - count(half)).toBe(Math.round((count(whole) - count(bare)) / 2));
      expectPerfect(half);
      expect([...passagesOf(half)].filter((passage) => !passagesOf(whole).has(passage))).toEqual([]);
    },
  );
});

describe.each(["backtracker", "hunt-and-kill"])("the walk of %s", (algo) => {
  const shareOf = (options, counts) => {
    const cells = wallsOf(generateMaze({ algo, size: 40, seed: 1, ...options })).flat();
    return cells.filter(counts).length / cells.length;
  };

  it("leans with bias", () => {
    expect(shareOf({ bias: 0.8 }, (sides) => sides & 2)).toBeGreaterThan(0.65);
    expect(shareOf({ bias: -0.8 }, (sides) => sides & 2)).toBeLessThan(0.35);
  });

  it("runs straighter with straightness", () => {
    const [plain, straight] = [0, 0.8].map((straightness) =>
      shareOf({ straightness }, (sides) => sides === 5 || sides === 10),
    );
    expect(straight).toBeGreaterThan(plain + 0.25);
  });
});

it.each([
  [2, 2],
  [2, 8],
  [10, 14],
])("a labyrinth of %i by %i is one way through every cell", (rows, cols) => {
  const maze = generateMaze({ algo: "unicursal", rows, cols, seed: 1 });
  expectPerfect(maze);
  expect([maze.start, maze.goals, solveMaze(maze).length]).toEqual([[0, 0], [[1, 0]], rows * cols - 1]);
});

it.each([
  [{ weave: 1, algo: "prim" }, "weave", "Use backtracker."],
  [{ bias: 1, algo: "eller" }, "bias", "hunt-and-kill or backtracker"],
  [{ wrap: "x", algo: "sidewinder" }, "wrap", "kruskal"],
  [{ rooms: 1, shape: "hex" }, "rooms", "square"],
  [{ roomSize: 3 }, "roomSize", "without rooms"],
  [{ wrap: "y", rows: 2, cols: 9 }, "wrap", "at least 3"],
  [{ wrap: "x", weave: 1, size: 4 }, "wrap", "at least 5"],
  [{ wrap: "x", ends: "left-right" }, "ends", "no outline"],
  [{ wrap: "both", ends: "farthest-edge" }, "ends", "no outline"],
  [{ algo: "unicursal", size: 5 }, "even"],
  [{ algo: "unicursal", shape: "hex" }, "square"],
  [{ algo: "unicursal", braid: 1 }, "braid", "unicursal"],
  [{ algo: "unicursal", mask: "heart" }, "mask", "unicursal"],
])("%j is refused", (options, ...words) => {
  expectRefusal(() => generateMaze(options), ...words);
});

it.each([
  [{ wrap: "x" }, "wraps"],
  [{ weave: 1 }, "crossings"],
])("text and grids refuse %j", (options, word) => {
  for (const write of [toText, toGrid]) expectRefusal(() => write(generateMaze({ ...options, seed: 1 })), word);
});

describe("a version 2 file that contradicts itself", () => {
  const stored = generateMaze({ size: 12, weave: 1, wrap: "x", rooms: 2, seed: 1 }).toJSON();
  const [room] = stored.rooms;

  it.each([
    [{ wrap: "z" }, "wrap"],
    [{ wrap: undefined }, "crossings|cells"],
    [{ crossings: stored.crossings.slice(1) }, "cells"],
    [{ crossings: [...stored.crossings, stored.crossings[0]] }, "crossings"],
    [{ crossings: [[room.x, room.y]] }, "crossings"],
    [{ crossings: [[40, 0]] }, "crossings"],
    [{ rooms: [room, room] }, "rooms"],
    [{ rooms: [{ ...room, cols: 1 }] }, "rooms"],
    [{ rooms: [{ x: 0, y: 0, cols: 12, rows: 12 }] }, "rooms"],
    [{ rooms: [null] }, "rooms"],
    [{ costs: [] }, "costs"],
  ])("with %j is refused with the field", (change, field) => {
    expect(() => parseMaze({ ...stored, ...change })).toThrow(new RegExp(`^In the stored maze: (${field})`));
  });
});
