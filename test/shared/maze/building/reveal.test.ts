import { describe, expect, test } from "vitest";
import { makeBook, toPng } from "../../../../shared/export/index.ts";
import { editMaze, generateMaze, parseMaze, solveMaze } from "../../../../shared/index.ts";
import { readMask } from "../../../../shared/maze/building/masks/index.ts";
import { layOut, planWith } from "../../../../shared/maze/building/plan.ts";
import { LIBRARY_CEILING } from "../../../../shared/maze/model/ceiling.ts";
import { mazeOptions } from "../../../../shared/maze/options.ts";
import { readOptions } from "../../../../shared/options/read.ts";
import { WorkBudget } from "../../../../shared/work-budget.ts";
import { breadthFirst, expectPerfect } from "../../../support/mazes.ts";
import { readPng } from "../../../support/pictures.ts";
import { expectRefusal } from "../../../support/refusal.ts";

const HEART = { mask: "heart", reveal: true, seed: 1 };

/** The cells of the ordinary maze in this mask, as "x,y", where they lie in a maze that hides it. */
function pictureOf(options) {
  const plain = generateMaze({ ...options, seed: 1 });
  return { plain, picture: new Set([...plain.allCells()].map(([x, y]) => `${x + 3},${y + 3}`)) };
}

function overlap(path, picture) {
  const shared = path.filter((cell) => picture.has(String(cell))).length;
  return shared / (path.length + picture.size - shared);
}

describe.each([
  { mask: "heart" },
  { mask: "star" },
  { mask: "ring" },
  { mask: "tree", size: 16 },
  { mask: "fish", size: 60 },
  { mask: ".", size: 70 },
  { maskText: "Hi Mom" },
])("%j", (options) => {
  const { plain, picture } = pictureOf(options);

  test.each([1, 2, 3])("is painted by the one way through a full rectangle, with seed %i", (seed) => {
    const maze = generateMaze({ ...options, reveal: true, seed });
    const { rows, cols, start, goals } = maze;
    expect([rows, cols]).toEqual([plain.rows + 6, plain.cols + 6]);
    expect([...maze.allCells()]).toHaveLength(rows * cols);
    expectPerfect(maze);
    const { path } = solveMaze(maze);
    expect(overlap(path, picture)).toBeGreaterThanOrEqual(0.75);
    const forks = path.filter((cell) => maze.links(cell).length > 2);
    expect((path.length - 1) / forks.length).toBeLessThanOrEqual(25);
    const axis = cols >= rows ? 0 : 1;
    expect([start[axis], goals[0][axis]]).toEqual([0, Math.max(rows, cols) - 1]);
    expect(generateMaze(maze.options).toJSON()).toEqual(maze.toJSON());
  });
});

test("the picture has as many dead ends, straights, bends and forks as its surroundings, nearly", () => {
  const { picture } = pictureOf({ mask: "star", size: 80 });
  const maze = generateMaze({ mask: "star", size: 80, reveal: true, seed: 1 });
  const kindOf = (cell) => {
    const [one, other, third] = maze.links(cell);
    if (!other || third) return third ? "fork" : "dead end";
    return one[0] === other[0] || one[1] === other[1] ? "straight" : "bend";
  };
  const [inside, outside] = [true, false].map((isIn) =>
    [...maze.allCells()].filter((cell) => picture.has(String(cell)) === isIn).map(kindOf),
  );
  for (const kind of ["dead end", "straight", "bend", "fork"]) {
    const share = (kinds) => kinds.filter((each) => each === kind).length / kinds.length;
    expect(Math.abs(share(inside) - share(outside)), kind).toBeLessThan(0.06);
  }
});

test("some wrong turns lead five moves or more without leaving the picture", () => {
  const { picture } = pictureOf({ mask: "disc", size: 40 });
  const maze = generateMaze({ mask: "disc", size: 40, reveal: true, seed: 1 });
  const { path } = solveMaze(maze);
  const way = new Set(path.map(String));
  const isOffTheWay = (cell, moves) => picture.has(String(cell)) && (moves === 0 || !way.has(String(cell)));
  const deep = path.filter((fork) => Math.max(...breadthFirst(maze, fork, isOffTheWay).values()) >= 5);
  expect(deep.length).toBeGreaterThanOrEqual(5);
});

test("the way visits each piece of a mask, unless islands drops some", () => {
  const options = { mask: "..X..X../..X..X../XXXXXXXX/..X..X../..X..X..", cols: 48, rows: 30, reveal: true, seed: 1 };
  const shares = (maze) => {
    const { path } = solveMaze(maze);
    const inPiece = (left, top) => path.filter(([x, y]) => x >= left && x < left + 12 && y >= top && y < top + 12);
    return [3, 21].flatMap((top) => [3, 21, 39].map((left) => inPiece(left, top).length / 144));
  };
  expect(Math.min(...shares(generateMaze(options)))).toBeGreaterThan(0.75);
  const halves = { mask: "....X..", cols: 28, rows: 20, reveal: true, seed: 1, islands: "drop" };
  expect(solveMaze(generateMaze(halves)).path.filter(([x]) => x > 22).length).toBeLessThan(40);
});

test.each([{ mask: "." }, { mask: "star", size: 6 }, { maskText: "Emma", rows: 7 }])(
  "%j is refused with a size that works for any seed",
  ({ size, ...options }) => {
    let message = "";
    try {
      generateMaze({ ...options, size, reveal: true });
    } catch (error) {
      message = error.message;
    }
    const [, rows, cols] = /too small.* rows (\d+) and cols (\d+)/.exec(message);
    for (let seed = 0; seed < 20; seed++) expectPerfect(generateMaze({ ...options, rows, cols, reveal: true, seed }));
  },
);

test.each([
  { ends: "farthest" },
  { braid: 0.5 },
  { difficulty: "hard" },
  { smooth: true },
  { shape: "hex" },
  { algo: "prim" },
  { start: "0,0" },
  { goalDistance: 5 },
  { sparse: 0.5 },
  { weave: 0.5 },
])("it refuses %j", (other) => {
  expectRefusal(() => generateMaze({ ...HEART, ...other }), "reveal", Object.keys(other)[0]);
});

test("it needs a mask", () => {
  expectRefusal(() => generateMaze({ reveal: true }), "reveal", "without a mask");
});

test("it spends from the work budget", () => {
  const layOutWith = (reveal) => {
    const options = readOptions(mazeOptions, { ...HEART, reveal });
    return layOut(planWith(options, readMask(options), LIBRARY_CEILING, new WorkBudget(200_000)));
  };
  expect(layOutWith(false).grid.masked).toBe(true);
  expectRefusal(() => layOutWith(true), "more work");
});

test("stored without options, and edited, its solution still fills just its own cells", async () => {
  const { options: _, ...stored } = generateMaze(HEART).toJSON();
  expect(stored).toMatchObject({ version: 3, reveal: true });
  const maze = editMaze(parseMaze(JSON.stringify(stored)), { start: stored.start });
  const { width, data } = readPng(await toPng(maze, { solution: true, cellSize: 20, solutionColor: "#0000ff" }));
  // Near a corner of the cell, where no line would reach.
  const isFilled = ([x, y]) => data[4 * ((20 * y + 12) * width + 20 * x + 12)] === 0;
  expect([...maze.allCells()].filter(isFilled).map(String).sort()).toEqual(solveMaze(maze).path.map(String).sort());
});

test("a stored reveal is true or false, on square cells, and from version 3", () => {
  const stored = generateMaze(HEART).toJSON();
  expectRefusal(() => parseMaze({ ...stored, reveal: "yes" }), "reveal", "true or false");
  expectRefusal(() => parseMaze({ ...generateMaze({ shape: "hex" }).toJSON(), version: 3, reveal: true }), "square");
  const smooth = generateMaze({ mask: "egg", size: 9, smooth: true, seed: 1 }).toJSON();
  expectRefusal(() => parseMaze({ ...smooth, reveal: true }), "reveal", "outline");
  expect(parseMaze({ ...stored, version: 2 }).toJSON().version).toBe(1);
});

test("the fill leaves the background round the marks of both ends", async () => {
  const maze = generateMaze(HEART);
  const { path } = solveMaze(maze);
  const { width, data } = readPng(await toPng(maze, { solution: true, cellSize: 40, solutionColor: "#0000ff" }));
  // 15 pixels below the centre: past the disc, and between the star's two lowest points.
  const colorIn = ([x, y]) => [...data.subarray(4 * ((40 * y + 55) * width + 40 * x + 40)).subarray(0, 3)];
  expect(colorIn(path[0])).toEqual([255, 255, 255]);
  expect(colorIn(path.at(-1))).toEqual([255, 255, 255]);
  expect(colorIn(path[1])).toEqual([0, 0, 255]);
});

test.each([{ difficulty: "rising" }, { sections: [{ difficulty: "rising" }] }])(
  "a book refuses it with %j by the value that was given",
  async (options) => {
    await expect(makeBook({ ...HEART, ...options })).rejects.toThrow('difficulty "rising" cannot be used with reveal');
  },
);
