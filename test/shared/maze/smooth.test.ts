import { describe, expect, test } from "vitest";
import { toPng } from "../../../shared/export/index.ts";
import { editMaze, generateMaze, measureMaze, parseMaze, toGeometry, toSvg } from "../../../shared/index.ts";
import { OUTLINE_NAMES } from "../../../shared/maze/building/masks/options.ts";
import { Random } from "../../../shared/random.ts";
import { readPng } from "../../support/pictures.ts";
import { expectRefusal } from "../../support/refusal.ts";

const CELL = 20;

/** The drawn walls, by number of their connected part, and a way to number the parts of the paper that a crayon can reach. */
async function draw(maze) {
  const { width, height, data } = readPng(await toPng(maze, { cellSize: CELL, wallColor: "blue" }));
  const isWall = Uint8Array.from({ length: width * height }, (_, i) => +(data[4 * i + 2] - data[4 * i + 1] > 100));
  const number = (isIn, steps) => {
    const labels = new Int32Array(isIn.length);
    let count = 0;
    for (let first = 0; first < isIn.length; first++) {
      if (!isIn[first] || labels[first]) continue;
      labels[first] = ++count;
      for (const stack = [first]; stack.length > 0; ) {
        const pixel = stack.pop();
        for (const step of steps) {
          if (!isIn[pixel + step] || labels[pixel + step]) continue;
          labels[pixel + step] = count;
          stack.push(pixel + step);
        }
      }
    }
    return { count, at: ([x, y]) => labels[Math.floor(y) * width + Math.floor(x)] };
  };
  const sideways = [1, -1, width, -width];
  const anyWay = [...sideways, width + 1, width - 1, -width + 1, -width - 1];
  const paper = (radius) => {
    const isFree = new Uint8Array(isWall.length).fill(1);
    for (let dy = -radius; dy <= radius; dy++) {
      for (let dx = -radius; dx <= radius; dx++) {
        if (Math.hypot(dx, dy) > radius) continue;
        for (let i = isWall.indexOf(1); i >= 0; i = isWall.indexOf(1, i + 1)) isFree[i + dy * width + dx] = 0;
      }
    }
    return number(isFree, radius ? anyWay : sideways);
  };
  return { paper, wallParts: () => number(isWall, anyWay).count };
}

/** For each item, the index of the first that has the same label. */
const partition = (labels) => labels.map((label) => labels.indexOf(label));

function regionsOf(maze) {
  const labels = new Map();
  for (const first of maze.allCells()) {
    for (const stack = [first]; stack.length > 0; ) {
      const cell = stack.pop();
      if (labels.has(String(cell))) continue;
      labels.set(String(cell), String(first));
      stack.push(...maze.links(cell));
    }
  }
  return [...maze.allCells()].map((cell) => labels.get(String(cell)));
}

async function expectDrawingIsMaze(options) {
  const label = JSON.stringify(options);
  const maze = generateMaze({ ...options, smooth: true });
  const { cells, width, height } = toGeometry(maze, { cellSize: CELL });
  const centreOf = (place) => cells.find(({ cell }) => String(cell) === String(place)).center;
  expect(measureMaze(maze).loops, label).toBe(0);

  // With no ends there are no gaps. Shutting passages must part the paper exactly as it parts the cells.
  const shut = parseMaze({ ...maze.toJSON(), start: null, goals: [] });
  const random = new Random(label);
  const passages = cells.flatMap(({ cell }) => maze.links(cell).map((other) => [cell, other]));
  const cut = editMaze(shut, { close: passages.filter(() => random.below(8) === 0) });
  const drawn = await draw(cut);
  // A crayon that is 0.4 cells wide goes wherever a point can.
  for (const paper of [drawn.paper(0), drawn.paper(0.2 * CELL)]) {
    const labels = cells.map(({ center }) => paper.at(center));
    expect(partition(labels), label).toEqual(partition(regionsOf(cut)));
    expect(labels, label).not.toContain(paper.at([0, 0]));
  }

  // Each end has its own gap, which the crayon goes through.
  for (const end of [maze.start, maze.goals[0]]) {
    const alone = editMaze(shut, { start: end, close: maze.links(end).map((other) => [end, other]) });
    const paper = (await draw(alone)).paper(0.2 * CELL);
    expect(paper.at(centreOf(end)), `${label} ${end}`).toBe(paper.at([0, 0]));
  }
  const [[x, y], [toX, toY]] = [maze.start, maze.goals[0]].map(centreOf);
  expect(Math.hypot(toX - x, toY - y), label).toBeGreaterThan(0.35 * (Math.max(width, height) - CELL));
  // A wall that stood free would make a loop that the maze does not have.
  expect((await draw(shut)).wallParts(), label).toBeLessThanOrEqual(maze.toJSON().outline.length);
}

describe("the drawing is the maze", () => {
  test.each(OUTLINE_NAMES)("in %s", { tags: "large" }, async (mask) => {
    await expectDrawingIsMaze({ mask, size: 9, seed: 1 });
    await expectDrawingIsMaze({ mask, size: 12, seed: 2, shape: "hex" });
    await expectDrawingIsMaze({ mask, size: 17, seed: 3, algo: "prim" });
  });

  test.each([
    { maskText: "Lily", rows: 14 },
    { maskText: "Zoë", rows: 18, shape: "hex" },
    { mask: "XX..XX/X....X/....../..XX..", size: 12 },
    { mask: "...XXX.../...XXX.../...XXX...", size: 20, islands: "bridge" },
    { mask: "......../......../......../........" },
  ])("in %j", (options) => expectDrawingIsMaze({ ...options, seed: 1 }));

  test.each(["farthest-edge", "left-right", "top-bottom"])("with ends %s", async (ends) => {
    for (const seed of [1, 2]) await expectDrawingIsMaze({ mask: "heart", size: 11, ends, seed });
  });
});

test.each(["square", "hex"])("the %s cells of toGeometry fill a disc", (shape) => {
  const maze = generateMaze({ mask: "disc", smooth: true, size: 9, shape, seed: 1 });
  const { cells, width, height } = toGeometry(maze, { cellSize: 100 });
  const areaOf = (corners) =>
    corners.reduce((sum, [x, y], i) => sum + (corners.at(i - 1)[0] * y - x * corners.at(i - 1)[1]) / 2, 0);
  const area = cells.reduce((sum, { corners }) => sum + areaOf(corners), 0);
  expect(area / ((Math.PI / 4) * (width - 100) * (height - 100))).toBeCloseTo(1, 1.7);
});

test("islands=drop leaves out the other parts' curves", () => {
  const options = { mask: "....XXX../....XXX../....XXX../....XXX..", smooth: true, seed: 1 };
  expect(generateMaze({ ...options, islands: "drop" }).toJSON().outline).toHaveLength(1);
  expectRefusal(() => generateMaze(options), "2 regions");
});

describe("the stored form", () => {
  const maze = generateMaze({ mask: "fish", smooth: true, size: 12, shape: "hex", seed: 1 });
  const { options, ...stored } = maze.toJSON();

  test("is version 3, and is drawn the same without its options", () => {
    expect(stored.version).toBe(3);
    expect(toSvg(parseMaze(JSON.stringify(stored)), { solution: true })).toBe(toSvg(maze, { solution: true }));
    expect(generateMaze(options).toJSON()).toEqual(maze.toJSON());
  });

  test.each([
    ["must be a list", "round"],
    ["three points", [[[1, 1]]]],
    ["within the maze", stored.outline.map((ring) => ring.map(([x, y]) => [100 * x, y]))],
    ["no room for the cell", stored.outline.map((ring) => ring.map(([x, y]) => [x / 2, y]))],
    ["clockwise", stored.outline.map((ring) => ring.toReversed())],
  ])("refuses an outline with: %s", (words, outline) => {
    expectRefusal(() => parseMaze({ ...stored, outline }), "outline", words);
  });
});

test.each([
  [{}, "smooth true cannot be used without a mask"],
  [{ mask: "heart", shape: "triangle" }, "square and hex"],
  [{ mask: "heart", sparse: 0.5 }, "sparse 0.5 cannot be used with smooth"],
  [{ mask: "heart", size: 2 }, "larger size"],
  [{ mask: "heart", size: 400 }, "65,536"],
])("smooth refuses %j", (options, words) => {
  expectRefusal(() => generateMaze({ ...options, smooth: true }), words);
});

test("cells cannot be added to a smooth maze", () => {
  expectRefusal(() => editMaze(generateMaze({ mask: "heart", smooth: true }), { add: [[0, 0]] }), "add", "smooth");
});
