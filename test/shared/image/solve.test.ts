import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { toPng } from "../../../shared/export/index.ts";
import { solveImage } from "../../../shared/image/index.ts";
import { drawWay } from "../../../shared/image/solving/draw-way.ts";
import { editMaze, generateMaze, solveMaze, toGeometry } from "../../../shared/index.ts";
import { findData } from "../../support/environment.ts";
import { photograph } from "../../support/photographs.ts";
import { readPng } from "../../support/pictures.ts";
import { sketch } from "../../support/sketches.ts";

const CELL = 24;

const draw = async (maze, drawing = {}) => readPng(await toPng(maze, { cellSize: CELL, ...drawing }));

/** The picture without its coloured marks, so that only the gaps show the ends. */
function unmarked({ width, height, data }) {
  const isMark = (at) => Math.abs(data[at] - data[at + 1]) > 14;
  return { width, height, data: data.map((value, at) => (isMark(at - (at % 4)) ? 255 : value)) };
}

const segmentsOf = (line) => line.slice(1).map((to, i) => [line[i], to]);

function distanceToSegment([x, y], [[ax, ay], [bx, by]]) {
  const along = Math.max(
    0,
    Math.min(1, ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2 || 1)),
  );
  return Math.hypot(x - ax - along * (bx - ax), y - ay - along * (by - ay));
}

/** A point for each pixel along a line. */
const pointsOn = (line) =>
  segmentsOf(line).flatMap(([[ax, ay], [bx, by]]) => {
    const count = Math.ceil(Math.hypot(bx - ax, by - ay));
    return Array.from({ length: count }, (_, i) => [ax + ((bx - ax) * i) / count, ay + ((by - ay) * i) / count]);
  });

/** The way keeps well clear of every wall, and passes each cell of the maze's solution. */
function expectTrueWay(maze, { status, start, goal, path }, toPicture = (point) => point) {
  expect(status).toBe("solved");
  expect([path[0], path.at(-1)]).toEqual([start, goal]);
  const { walls, cells } = toGeometry(maze, { cellSize: CELL });
  const [points, wallSegments] = [pointsOn(path.map(toPicture)), walls.flatMap(segmentsOf)];
  const clearance = Math.min(
    ...points.map((point) => Math.min(...wallSegments.map((wall) => distanceToSegment(point, wall)))),
  );
  expect(clearance).toBeGreaterThan(0.15 * CELL);

  const centres = new Map(cells.map(({ cell, center }) => [String(cell), center]));
  const offWay = ([x, y]) => Math.min(...points.map(([u, v]) => Math.hypot(u - x, v - y)));
  const way = solveMaze(maze).path.map((cell) => centres.get(String(cell)));
  expect(Math.max(...way.slice(1, -1).map(offWay))).toBeLessThan(0.6 * CELL);
  expect(points.length).toBeLessThan(1.1 * pointsOn(way).length + 4 * CELL);
}

const MAZES = [
  { size: 10 },
  { shape: "hex", size: 10 },
  { shape: "triangle", rows: 8, cols: 14 },
  { shape: "circle", size: 7, ends: "farthest-edge" },
  { mask: "heart", size: 14 },
  { mask: "star", shape: "hex", size: 17, ends: "farthest-edge" },
];

describe.each(MAZES)("a picture of %j", (options) => {
  const maze = generateMaze({ ...options, seed: 1 });

  test.each([{}, { solution: true }, { wallColor: "fff", backgroundColor: "123" }, { wallColor: "2244aa" }])(
    "is solved as it was drawn with %j",
    async (drawing) => expectTrueWay(maze, await solveImage(await draw(maze, drawing))),
  );

  test.each([
    { degrees: 7, blur: 1, shadow: 0.5, noise: 12 },
    { degrees: -33, scale: 1.7, blur: 3, shadow: 0.6, noise: 20 },
    { degrees: 4, blur: 1, shadow: 0.3, noise: 8, onTable: true },
  ])("is solved by its marks, and by its gaps, in a JPEG with %j", { tags: "large" }, async (flaws) => {
    const picture = await draw(maze);
    for (const each of [picture, unmarked(picture)]) {
      const photo = photograph(each, flaws);
      expectTrueWay(maze, await solveImage(photo.toJpeg()), photo.toPicture);
    }
  });

  test("is unsolvable when a wall cuts the way, though the outside joins its gaps", async () => {
    const { path } = solveMaze(maze);
    const cut = editMaze(maze, { close: [path.slice(path.length >> 1).slice(0, 2)] });
    const picture = await draw(cut);
    for (const each of [picture, unmarked(picture)])
      expect(await solveImage(each)).toMatchObject({ status: "unsolvable", path: [] });
  });
});

describe("the ends", () => {
  const maze = generateMaze({ shape: "circle", size: 7, seed: 2 });
  const centreOf = (place) =>
    toGeometry(maze, { cellSize: CELL }).cells.find(({ cell }) => String(cell) === String(place)).center;

  test("are the two marks, of which the redder is the goal", async () => {
    const answer = await solveImage(await draw(maze));
    expectTrueWay(maze, answer);
    expect(answer.goal.map((at, i) => Math.abs(at - centreOf([0, 0])[i]) < 4)).toEqual([true, true]);
  });

  test("are asked for when there is just one gap, and then one is enough", async () => {
    const picture = unmarked(await draw(maze));
    await expect(solveImage(picture)).rejects.toMatchObject({ name: "InputError", option: "start" });
    expectTrueWay(maze, await solveImage(picture, { goal: centreOf([0, 0]) }));
  });

  test("may be given, as text too", async () => {
    const [start, goal] = [centreOf([3, 3]), centreOf([9, 5])];
    const answer = await solveImage(unmarked(await draw(maze)), { start: String(start), goal });
    expect(answer).toMatchObject({ start, goal });
    expectTrueWay(editMaze(maze, { start: [3, 3], goal: [9, 5] }), answer);
  });

  test("must lie in the picture", async () => {
    await expect(solveImage(await draw(maze), { start: [5000, 1] })).rejects.toThrow(
      /start 5000,1 is outside the picture/,
    );
  });

  test("may be two gaps side by side", async () => {
    const labyrinth = generateMaze({ algo: "unicursal", size: 8, seed: 1 });
    expectTrueWay(labyrinth, await solveImage(unmarked(await draw(labyrinth))));
  });
});

test("a gap that is wider than the corridor behind it is one gap", async () => {
  const maze = generateMaze({ shape: "circle", size: 20, seed: 1 });
  expect((await solveImage(photograph(await draw(maze, { cellSize: 20 }), { degrees: 5, scale: 1.2 }))).status).toBe(
    "solved",
  );
});

describe("a maze on paper", () => {
  const maze = generateMaze({ size: 12, seed: 1 });
  const drawn = (penFor = (_wall) => ({})) => {
    const page = sketch(maze, CELL);
    for (const [i, wall] of page.walls.entries()) page.line(...wall, penFor(i));
    return page;
  };

  test("may have wobbly lines of uneven darkness", async () => {
    const page = drawn((i) => ({ wobble: 1.5, overshoot: 4, color: (37 * i) % 110 }));
    expectTrueWay(maze, await solveImage(page), page.toMaze);
  });

  test.each([35, 500])("may lie under a sharp shadow that reaches %i pixels to each side", async (reach) => {
    const page = drawn();
    const isShaded = (pixel) => Math.abs((pixel % page.width) + (0.4 * pixel) / page.width - 300 - reach) < reach;
    const data = page.data.map((value, at) => (at % 4 < 3 && isShaded(at >> 2) ? 0.55 * value : value));
    expectTrueWay(maze, await solveImage({ ...page, data }), page.toMaze);
  });

  test("may be a photocopy, whose marks are as dark as its walls", async () => {
    const { width, height, data } = await draw(maze);
    const gray = data.map((value, at) => (at % 4 < 3 ? data[at - (at % 4) + 1] : value));
    expectTrueWay(maze, await solveImage({ width, height, data: gray }));
  });

  test("is refused, and not called unsolvable, if the paper's squares are as dark as its walls", async () => {
    const page = drawn();
    for (let at = 0; at <= 12 * CELL; at += CELL) {
      page.line([at, 0], [at, 12 * CELL]);
      page.line([0, at], [12 * CELL, at]);
    }
    await expect(solveImage(page, { start: [130, 130], goal: [370, 370] })).rejects.toThrow(/cannot be made out/);
  });
});

describe("a hexagonal maze", () => {
  const hex = (seed, ends) => generateMaze({ shape: "hex", size: 10, seed, ends });
  const maze = hex(2, "top-bottom");
  const drawn = (pen, each = maze) => {
    const page = sketch(each, CELL, 60);
    for (const wall of page.walls) page.line(...wall, pen);
    return page;
  };
  const recolored = ({ width, height, data }, change) => ({
    width,
    height,
    data: data.map((value, at) => (at % 4 < 3 ? change(value, at, (at >> 2) % width, (at >> 2) / width) : value)),
  });
  const photocopy = (picture) => recolored(picture, (_, at) => picture.data[at - (at % 4) + 1]);

  test.each([5, 16, 24, 36])("is not left for the space under a title's underline %i pixels above", async (above) => {
    const page = drawn();
    const y = Math.min(...page.walls.flat().map(([, y]) => y)) - above;
    page.line([50, y], [220, y]);
    expectTrueWay(maze, await solveImage(page), page.toMaze);
  });

  test.each([-4, 4])("may have black arrows that begin %i pixels outside its gaps", async (outside) => {
    const across = hex(3, "left-right");
    const page = drawn({}, across);
    const { path } = solveMaze(across);
    const { cells } = toGeometry(across, { cellSize: CELL });
    for (const [end, side] of [
      [path[0], -1],
      [path.at(-1), 1],
    ]) {
      const [x, y] = cells.find(({ cell }) => String(cell) === String(end)).center;
      const tip = x + side * (CELL / 2 + outside + 13) + 13;
      page.line([tip - 26, y], [tip, y]);
      for (let dy = -5; dy <= 5; dy++) page.line([tip - 9, y + dy], [tip, y]);
    }
    expectTrueWay(across, await solveImage(page), page.toMaze);
  });

  test("may be a photocopy", async () => {
    expectTrueWay(hex(1), await solveImage(photocopy(await draw(hex(1)))));
  });

  test("is refused, and not called unsolvable, if a photocopy's mark has run into the walls", async () => {
    const photo = photograph(photocopy(await draw(hex(3, "left-right"))), { degrees: 2, blur: 2, noise: 30 });
    await expect(solveImage(recolored(photo, (value) => (value < 190 ? 0 : 255)))).rejects.toThrow(
      /cannot be made out/,
    );
  });

  test("is solved under a hard shadow, and refused under one as dark as a table", async () => {
    const across = hex(3, "left-right");
    const picture = await draw(across);
    const shaded = (light) => recolored(picture, (value, _, x, y) => (x + 0.4 * y > 170 ? light * value : value));
    const answer = await solveImage(shaded(0.6));
    expectTrueWay(across, answer);
    await expect(solveImage(shaded(0.4))).rejects.toMatchObject({ name: "InputError" });
    await expect(solveImage(shaded(0.4), { start: answer.start, goal: answer.goal })).rejects.toThrow(
      /cannot be made out/,
    );
  });

  test("keeps its walls where they cross the edge of a deep shadow", async () => {
    const band = (value, _, x, y) => (Math.abs(x + 0.4 * Math.floor(y) - 170) < 30 ? 0.4 * value : value);
    expectTrueWay(hex(1), await solveImage(recolored(await draw(hex(1)), band), { start: [24, 26], goal: [252, 213] }));
  });

  test("may have faint walls, unless they are lost in the grain", async () => {
    const page = drawn({ color: 230 });
    expectTrueWay(maze, await solveImage(page), page.toMaze);
    const photo = photograph(drawn({ color: 218 }), { degrees: 3, blur: 1, noise: 6, shadow: 0.2 });
    await expect(solveImage(photo)).rejects.toThrow(/too faint/);
  });

  test.each([
    [2, maze],
    [4, maze],
    [3, generateMaze({ size: 10, seed: 4 })],
  ])("may have walls drawn as outlines, %i pixels to each side, as a square one may", async (radius, each) => {
    const [outer, inner] = [0.6, -0.6].map((by) => drawn({ radius: radius + by }, each));
    expectTrueWay(each, await solveImage(recolored(outer, (value, at) => value + 255 - inner.data[at])), outer.toMaze);
  });
});

test("a pinhole in a wall is no short cut", async () => {
  const maze = generateMaze({ size: 10, seed: 1 });
  const picture = await draw(maze);
  for (const [[ax, ay], [bx, by]] of toGeometry(maze, { cellSize: CELL }).walls) {
    const [x, y] = [Math.min(ax, bx) + (ax === bx ? 0 : 12), Math.min(ay, by) + (ay === by ? 0 : 12)];
    for (let i = -2; i < 2; i++)
      for (let j = -2; j < 2; j++)
        picture.data.fill(255, 4 * ((y + i) * picture.width + x + j), 4 * ((y + i) * picture.width + x + j + 1));
  }
  expectTrueWay(maze, await solveImage(unmarked(picture)));
});

test.each([0, 255])("a picture that is all %i has no maze", async (value) => {
  const data = new Uint8Array(4 * 50 * 50).map((_, at) => (at % 4 === 3 ? 255 : value));
  await expect(solveImage({ width: 50, height: 50, data })).rejects.toThrow(/no maze/);
});

test("the way is drawn on a copy of the picture, and covers no wall", async () => {
  const picture = await draw(generateMaze({ shape: "hex", size: 8, seed: 1 }));
  const answer = await solveImage(picture);
  const drawn = drawWay(picture, answer);
  const [x, y] = answer.path[answer.path.length >> 1];
  const colorAt = ({ data }, pixel) => String([...data.subarray(4 * pixel, 4 * pixel + 3)]);
  expect([colorAt(picture, y * picture.width + x), colorAt(drawn, y * picture.width + x)]).toEqual([
    "255,255,255",
    "242,113,28",
  ]);
  const wallsIn = (each) =>
    Array.from({ length: each.width * each.height }, (_, i) => colorAt(each, i)).filter((color) => color === "31,42,68")
      .length;
  expect(wallsIn(drawn)).toBe(wallsIn(picture));
});

const data = findData("the tests of published pictures");

test
  .skipIf(!data)
  .each([
    "found/arrows-7x5.png",
    "found/mazegenerator-20.jpg",
    "found/green-red-5x5.jpg",
    "found/red-blue-rooms-10.png",
    "found/pixels-11.bmp",
    "found/red-blue-31a.png",
    "pictures/lines-100.png",
    "pictures/pixels-normal.png",
  ])("%s is solved", async (name) => {
  const { status, path } = await solveImage(readFileSync(join(data, "mazes", name)));
  expect([status, path.length > 4]).toEqual(["solved", true]);
});

test.skipIf(!data)("the picture's edge closes in a spiral that has no border", async () => {
  const { path } = await solveImage(readFileSync(join(data, "mazes/found/borderless-spiral.png")));
  expect(path.join(" ")).toBe("0,0 9,0 9,9 0,9 0,2 7,2 7,7 2,7 2,4 4,4 4,5 5,5");
});

test.skipIf(!data)("a city's map has no gaps, and is solved between the ends that are given", async () => {
  const map = readFileSync(join(data, "mazes/found/city-berlin.png"));
  await expect(solveImage(map)).rejects.toMatchObject({ option: "start" });
  const ends = { start: [299, 237], goal: [155, 301] };
  expect(await solveImage(map, ends)).toMatchObject({ status: "solved", ...ends });
});

test("a landscape is no maze", async () => {
  const colorAt = (x, y) => {
    if (Math.hypot(x - 300, y - 60) < 30) return [255, 220, 60];
    return y > 180 + 30 * Math.sin(x / 40) ? [40, 120 + ((x * y) % 30), 50] : [120 + y / 3, 170 + y / 4, 250];
  };
  const data = Array.from({ length: 400 * 300 }, (_, i) => [...colorAt(i % 400, Math.floor(i / 400)), 255]).flat();
  await expect(solveImage({ width: 400, height: 300, data: Uint8Array.from(data) })).rejects.toThrow(
    /no maze in this picture/,
  );
});

test("two ends that lead to the same gap are refused", async () => {
  const picture = await draw(generateMaze({ shape: "circle", size: 6, seed: 42 }));
  const ends = { start: [2, 2], goal: [picture.width - 2, picture.height - 2] };
  await expect(solveImage(picture, ends)).rejects.toThrow(/the same place/);
});
