import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { toPng } from "../../../shared/export/index.ts";
import { parseMazeImage } from "../../../shared/image/index.ts";
import { readMazeFile } from "../../../shared/image/parse.ts";
import { generateMaze, parseMaze, solveMaze, toText } from "../../../shared/index.ts";
import { generators } from "../../../shared/maze/building/generators/index.ts";
import { LIBRARY_CEILING } from "../../../shared/maze/model/ceiling.ts";
import { parseOptions } from "../../../shared/maze/reading/options.ts";
import { readOptions } from "../../../shared/options/read.ts";
import { Random } from "../../../shared/random.ts";
import { between, forAll } from "../../support/arbitraries.ts";
import { findData } from "../../support/environment.ts";
import { wallsOf } from "../../support/mazes.ts";
import { pngOf } from "../../support/png-files.ts";

const data = findData("the tests of published pictures");
const maze = generateMaze({ rows: 7, cols: 9, seed: 1 });
const blocks = toText(maze, { style: "blocks" }).replace(/[SG]/g, " ");
const [BLACK, WHITE, CLEAR] = [
  [0, 0, 0, 255],
  [255, 255, 255, 255],
  [0, 0, 0, 0],
];

function paint(width, height, colourAt) {
  const pixels = Array.from({ length: width * height }, (_, i) => colourAt(i % width, Math.floor(i / width)));
  return { width, height, data: Uint8Array.from(pixels.flat()) };
}

function paintBlocks(text, { scale = 1, margin = 0, wall = BLACK, paper = WHITE }) {
  const rows = text.split("\n").filter(Boolean);
  const [width, height] = [rows[0].length, rows.length].map((side) => Math.round(side * scale) + 2 * margin);
  const at = (pixel) => Math.floor((pixel + 0.5 - margin) / scale);
  return paint(width, height, (x, y) => (rows[at(y)]?.[at(x)] === "#" ? wall : paper));
}

const refusal = (picture) => parseMazeImage(picture).then(expect.unreachable, (error) => error);

describe.skipIf(!data)("published pictures", { tags: "large" }, () => {
  const read = (path) => parseMazeImage(readFileSync(join(data, "mazes", path)));
  const known = (folder) =>
    Object.entries(data ? JSON.parse(readFileSync(join(data, "mazes", folder, "expected.json"), "utf8")) : {});

  test.each(known("pictures"))("%s", async (name, { rows, cols, ends, moves }) => {
    const maze = await read(`pictures/${name}`);
    expect([maze.rows, maze.cols, maze.start, ...maze.goals]).toEqual([rows, cols, ...ends]);
    expect(solveMaze(maze).length).toBe(moves);
  });

  test.each(known("found"))("%s", async (name, { rows, cols, start, goal, moves, openCells }) => {
    const maze = await read(`found/${name}`);
    expect([maze.rows, maze.cols]).toEqual([rows, cols]);
    if (openCells) expect([...maze.allCells()]).toHaveLength(openCells);
    expect(solveMaze(maze, { start, goal }).length).toBe(moves);
  });

  test.each([
    ["found/colour-ends-10.png", [0, 5], [8, 0]],
    ["found/borderless-spiral.png", [0, 0], [5, 5]],
    ["found/green-red-5x5.jpg", [0, 4], [4, 0]],
    ["found/red-blue-rooms-10.png", [0, 9], [5, 9]],
    ["found/arrows-7x5.png", [0, 1], [6, 0]],
    ["found/solved-63.jpg", [23, 62], [31, 0]],
  ])("the ends of %s", async (path, start, goal) => {
    const maze = await read(path);
    expect([maze.start, maze.goals]).toEqual([start, [goal]]);
  });

  test.each([
    ["lines-10.png", 10],
    ["lines-75.png", 75],
    ["pixels-small.png", 15],
    ["pixels-20.png", 41],
    ["pixels-combo400.png", 401],
  ])("%s", async (name, size) => {
    const maze = await read(`more/${name}`);
    expect([maze.rows, maze.cols, solveMaze(maze).status]).toEqual([size, size, "solved"]);
  });
});

describe("small pictures", () => {
  const colors = { "#": BLACK, ".": WHITE, r: [255, 0, 0, 255], b: [0, 0, 255, 255] };
  function picture(text, scale = 1) {
    const rows = text.split("/");
    const colorAt = (x, y) => colors[rows[Math.floor(y / scale)][Math.floor(x / scale)]];
    return paint(rows[0].length * scale, rows.length * scale, colorAt);
  }
  const borderless = "...../####./...../.####/.....";

  test.each([
    ["#.#####/#.....#/#####.#/#..r..#/#.#####/#.....#/#####.#", 18],
    ["#####/#...#/b.#.r/#.###/#####", 6],
    ["###.###/#.....#/#.#.#.#/#..#..#/#.#.#.#/#.....#/###.###", 10],
    [borderless, 16, { start: [0, 0], goal: [4, 4] }],
  ])("%s", async (text, moves, ends = {}) => {
    for (const scale of [1, 2, 10])
      expect(solveMaze(await parseMazeImage(picture(text, scale)), ends).length).toBe(moves);
  });

  test("walls says which colour is wall, in a file of any kind too", async () => {
    const pixels = picture(borderless, 10);
    expect([...(await parseMazeImage(pixels, { walls: "light" })).allCells()]).toHaveLength(8);
    const png = PNG.sync.write({ ...pixels, data: Buffer.from(pixels.data) });
    const readFile = async (walls) => readMazeFile(png, readOptions(parseOptions, { walls }), LIBRARY_CEILING);
    expect((await readFile("light")).grid.cellCount).toBe(8);
    expect((await readFile("dark")).grid.cellCount).toBe(17);
    await expect(readFile("#")).rejects.toMatchObject({ option: "walls", message: expect.stringContaining("dark") });
  });
});

describe("our own PNG reads back", () => {
  const drawing = fc.record({
    cellSize: fc.oneof(
      between(8, 14),
      between(80, 400).map((tenths) => tenths / 10),
    ),
    solution: fc.boolean(),
  });
  const colours = fc.constantFrom(
    {},
    {},
    { backgroundColor: "transparent" },
    { wallColor: "white", backgroundColor: "black" },
    { wallColor: "black" },
  );

  test("with its walls and ends, at any cell size from 8", { tags: "large" }, async () => {
    const options = fc.record({
      algo: fc.constantFrom(...Object.keys(generators)),
      rows: between(1, 14),
      cols: between(1, 14),
      braid: fc.constantFrom(0, 0, 0.5, 1),
      seed: between(0, 9999),
    });
    await forAll(
      fc.tuple(options, drawing, colours),
      async ([options, drawing, colours]) => {
        const labyrinth = {
          rows: options.rows + (options.rows % 2),
          cols: options.cols + (options.cols % 2),
          braid: 0,
        };
        const maze = generateMaze({ ...options, ...(options.algo === "unicursal" && labyrinth) });
        const read = await parseMazeImage(await toPng(maze, { ...drawing, ...colours }));
        expect(wallsOf(read)).toEqual(wallsOf(maze));
        if (maze.rows > 1 && maze.cols > 1) expect([read.start, read.goals]).toEqual([maze.start, maze.goals]);
      },
      400,
    );
  });

  test("with an outline", { tags: "large" }, async () => {
    const outline = fc.constantFrom(
      { mask: "heart" },
      { mask: "ring" },
      { mask: "star" },
      { mask: "fish" },
      { mask: "disc" },
    );
    await forAll(
      fc.tuple(outline, between(0, 99), drawing),
      async ([outline, seed, drawing]) => {
        const maze = generateMaze({ ...outline, seed });
        const read = await parseMazeImage(await toPng(maze, drawing));
        expect([...read.allCells()]).toHaveLength([...maze.allCells()].length);
        expect(solveMaze(read).length).toBe(solveMaze(maze).length);
      },
      30,
    );
  });

  test("with its gaps side by side", async () => {
    const maze = generateMaze({ seed: 1, goal: [1, 0] });
    const read = await parseMazeImage(await toPng(maze));
    expect([wallsOf(read), solveMaze(read).length]).toEqual([wallsOf(maze), 1]);
  });

  test.each([
    { size: 3, wrap: "y" },
    { size: 5, wrap: "x" },
    { size: 9, sparse: 0.5 },
    { size: 7, sparse: 1, rooms: 1 },
    { mask: "heart", sparse: 0.5 },
    { mask: "ring", braid: 1, ends: "farthest" },
    { size: 8, weave: 0.5 },
  ])("or is refused, with %o", { tags: "large" }, async (options) => {
    for (let seed = 0; seed < 6; seed++) {
      const maze = generateMaze({ ...options, seed });
      const read = await parseMazeImage(await toPng(maze, { solution: seed % 2 === 0 })).catch((error) => error);
      if (read instanceof Error) expect(read.message).toContain("solveImage");
      else {
        const measures = (each) => [[...each.allCells()].length, solveMaze(each).length];
        expect(measures(read), `seed ${seed}`).toEqual(measures(maze));
      }
    }
  });

  test("as blocks, if it was read from blocks", { tags: "large" }, async () => {
    const given = parseMaze(blocks);
    await forAll(
      drawing,
      async (drawing) => {
        expect((await parseMazeImage(await toPng(given, drawing))).toJSON()).toEqual(given.toJSON());
      },
      60,
    );
  });

  test("or is refused, whatever its other options", async () => {
    const odd = fc.record({
      wallWidth: between(1, 7),
      shade: fc.boolean(),
      solutionColor: fc.constantFrom("black", "navy", "pink"),
    });
    await forAll(
      fc.tuple(between(18, 30), fc.boolean(), odd),
      async ([cellSize, solution, odd]) => {
        const read = await parseMazeImage(await toPng(maze, { cellSize, solution, ...odd })).catch((error) => error);
        if (read instanceof Error) expect(read).toMatchObject({ code: "bad-file" });
        else expect(wallsOf(read)).toEqual(wallsOf(maze));
      },
      60,
    );
  });
});

describe.each([
  ["dark on light", {}],
  ["light on dark", { wall: WHITE, paper: BLACK }],
  ["dark on transparent", { paper: CLEAR }],
  ["light on transparent", { wall: WHITE, paper: CLEAR }],
])("blocks that are %s", (_, colours) => {
  test.each([1, 2, 3, 5, 7.5, 16].flatMap((scale) => [0, 1, 10].map((margin) => ({ scale, margin }))))(
    "%o",
    async (size) => {
      expect((await parseMazeImage(paintBlocks(blocks, { ...size, ...colours }))).toJSON()).toEqual(
        parseMaze(blocks).toJSON(),
      );
    },
  );
});

test("a border with no gaps is wall, and leaves the maze without ends", async () => {
  const closed = blocks.replace(/^# /, "##").replace(/ #\n$/, "##\n");
  for (const margin of [0, 3]) {
    expect((await parseMazeImage(paintBlocks(closed, { scale: 4, margin }))).toJSON()).toEqual(
      parseMaze(closed).toJSON(),
    );
  }
});

test("a caption under the maze is left out", async () => {
  const { width, height, data } = PNG.sync.read(Buffer.from(await toPng(maze)));
  const caption = paint(width, 12, (x, y) => (y < 8 && (x * 7 + y * 3) % 5 < 2 ? [31, 42, 68, 255] : WHITE));
  const read = await parseMazeImage({ width, height: height + 12, data: Buffer.concat([data, caption.data]) });
  expect(wallsOf(read)).toEqual(wallsOf(maze));
});

test.each([{ colorType: 0 }, { colorType: 2 }, { colorType: 4 }, { colorType: 6 }])(
  "a PNG with %o is read",
  async (format) => {
    const pixels = paintBlocks(blocks, { scale: 3 });
    const png = PNG.sync.write({ ...pixels, data: Buffer.from(pixels.data) }, format);
    expect(wallsOf(await parseMazeImage(png))).toEqual(wallsOf(parseMaze(blocks)));
  },
);

describe("what is refused", () => {
  test("other cells than squares", { tags: "large" }, async () => {
    const shape = fc.constantFrom("hex", "triangle", "circle");
    await forAll(
      fc.tuple(shape, between(2, 12), between(4, 30), between(0, 99)),
      async ([shape, size, cellSize, seed]) => {
        const error = await refusal(await toPng(generateMaze({ shape, size, seed }), { cellSize }));
        expect(error).toMatchObject({ code: "bad-file", message: expect.stringContaining("square") });
      },
      150,
    );
  });

  const random = new Random("photograph");
  const grey = (level) => [level, level, level, 255];
  test.each([
    ["a photograph", paint(120, 90, (x, y) => grey(128 + 60 * Math.sin(x / 9) * Math.cos(y / 7) + random.below(60)))],
    ["noise", paint(60, 60, () => (random.coin() ? BLACK : WHITE))],
    ["a blank page", paint(20, 20, () => WHITE)],
    ["a disc", paint(50, 50, (x, y) => (Math.hypot(x - 25, y - 25) < 20 ? BLACK : WHITE))],
  ])("%s", async (_, pixels) => {
    const { code, message } = await refusal(pixels);
    expect(code).toBe("bad-file");
    expect(message).toMatch(/photograph.*solveImage, mazewright image solve or POST \/v1\/image\/solution/);
  });

  test.each([
    ["too many pixels", pngOf({ width: 60_000, height: 60_000 }, Buffer.alloc(1)), "too-large", "67,108,864"],
    ["text", Buffer.from("S.G"), "bad-file", "no picture"],
    ["pixels of the wrong length", { width: 2, height: 2, data: [0] }, "bad-value", "16 bytes"],
    ["a path", "maze.png", "bad-value", "bytes of a PNG"],
  ])("%s", async (_, picture, code, words) => {
    expect(await refusal(picture)).toMatchObject({ code, message: expect.stringContaining(words) });
  });
});

describe("lines of a second colour", () => {
  const rows = blocks.split("\n").filter(Boolean);
  const [width, height] = [maze.cols * 12 + 2, maze.rows * 12 + 2];
  const blockAt = (pixel) => 2 * Math.floor(pixel / 12) + (pixel % 12 < 2 ? 0 : 1);
  const isWall = (x, y) => rows[blockAt(y)][blockAt(x)] === "#";
  const GREY = [190, 190, 190, 255];

  test.each([[GREY], [[0, 0, 255, 255]]])("are refused where they may be the inner walls, in %j", async (inner) => {
    const isBorder = (x, y) => x < 2 || y < 2 || x >= width - 2 || y >= height - 2;
    const picture = paint(width, height, (x, y) => (isWall(x, y) ? (isBorder(x, y) ? BLACK : inner) : WHITE));
    expect(await refusal(picture)).toMatchObject({ code: "ambiguous-file" });
  });

  test("are ignored where they are squared paper", async () => {
    const isRuled = (x, y) => x % 12 < 2 || y % 12 < 2;
    const picture = paint(width + 10, height + 10, (x, y) => {
      if (x < 5 || y < 5 || x >= width + 5 || y >= height + 5) return WHITE;
      return isWall(x - 5, y - 5) ? BLACK : isRuled(x - 5, y - 5) ? GREY : WHITE;
    });
    expect(wallsOf(await parseMazeImage(picture))).toEqual(wallsOf(maze));
  });
});

describe("a picture is read rightly or refused", { tags: "large" }, () => {
  /** `colourAt` is given a wall pixel's share of the way across and down, and whether it is in the border. */
  function draw(maze, { across = 16, down = across, margin = 6, frame = undefined, closed = false, colourAt }) {
    const rows = toText(maze, { style: "blocks" }).split("\n");
    const [width, height] = [maze.cols * across + 2, maze.rows * down + 2];
    const blockAt = (pixel, pitch) => 2 * Math.floor(pixel / pitch) + (pixel % pitch < 2 ? 0 : 1);
    const inset = margin + (frame ?? 0);
    return paint(width + 2 * inset, height + 2 * inset, (left, top) => {
      const [x, y] = [left - inset, top - inset];
      const depth = Math.min(x, y, width - 1 - x, height - 1 - y);
      if (depth < 0) return frame && [0, 1].includes(depth + frame) ? BLACK : WHITE;
      const isWall = rows[blockAt(y, down)][blockAt(x, across)] === "#" || (closed && depth < 2);
      return isWall ? (colourAt?.(x / width, y / height, depth < 2) ?? BLACK) : WHITE;
    });
  }
  const gradients = [(x) => [255 * (1 - x), 0, 255 * x, 255], (_, y) => [0, 200 * y, 255 * (1 - y), 255]];
  const twoColours = (_x, _y, isBorder) => (isBorder ? BLACK : [220, 0, 0, 255]);

  test.each([
    ["with oblong cells", [2, 3], [{ down: 32 }, { across: 32, down: 16 }, { down: 48 }]],
    ["with walls in a gradient", [2, 3, 4, 5], gradients.map((colourAt) => ({ colourAt }))],
    [
      "with inner walls in a second colour",
      [2, 3, 20],
      [true, false].map((closed) => ({ across: 10, closed, colourAt: twoColours })),
    ],
    ["in a frame", [2, 6], [{ frame: 16 }, { frame: 32 }, { frame: 7 }, { frame: 16, margin: 0 }]],
  ])("%s", async (_, sizes, styles) => {
    for (const size of sizes) {
      for (const style of styles) {
        for (let seed = 0; seed < 8; seed++) {
          const maze = generateMaze({ rows: size, cols: size, seed });
          const read = await parseMazeImage(draw(maze, style)).catch((error) => error);
          if (read instanceof Error) expect(read.code).toMatch(/^(bad|ambiguous)-file$/);
          else expect(wallsOf(read), JSON.stringify({ size, seed, style })).toEqual(wallsOf(maze));
        }
      }
    }
  });

  test("and our own maze whose walls skip every second line is read", async () => {
    const maze = generateMaze({ rows: 4, cols: 2, braid: 1, seed: 71 });
    for (let cellSize = 8; cellSize <= 32; cellSize++) {
      for (const solution of [false, true]) {
        expect(wallsOf(await parseMazeImage(await toPng(maze, { cellSize, solution })))).toEqual(wallsOf(maze));
      }
    }
  });

  test.each([1, 2, 3])("and our own corridor of %i cells is read", async (length) => {
    for (const [rows, cols] of [
      [1, length],
      [length, 1],
    ]) {
      const maze = generateMaze({ rows, cols, seed: 1 });
      for (const cellSize of [8, 22, 24, 30, 64]) {
        for (const solution of [false, true]) {
          expect(wallsOf(await parseMazeImage(await toPng(maze, { cellSize, solution })))).toEqual(wallsOf(maze));
        }
      }
    }
  });
});
