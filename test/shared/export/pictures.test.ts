import { describe, expect, test } from "vitest";
import { traceBox } from "../../../shared/drawing/picture.ts";
import { toPdf, toPng } from "../../../shared/export/index.ts";
import { rasterise } from "../../../shared/export/png/raster.ts";
import { generateMaze, solveMaze, toSvg } from "../../../shared/index.ts";
import { findProgram } from "../../support/environment.ts";
import { isLinked, SHAPES } from "../../support/mazes.ts";
import { infoOf, poppler, readPng, renderPage } from "../../support/pictures.ts";
import { edgesOf } from "../../support/tilings.ts";

const hasPoppler = findProgram(["pdftoppm"], "the tests of PDF pictures");

const CELL = 40;
const DRAWING = { cellSize: CELL, wallColor: "black", solutionColor: "blue" };
const [WALL, FLOOR, WAY] = ["0,0,0,255", "255,255,255,255", "0,0,255,255"];
const MAZES = [
  ...SHAPES.map((shape) => ({ shape, size: 6 })),
  ...["square", "hex", "triangle"].map((shape) => ({ shape, mask: "heart", size: 12 })),
];

const colorAt = (picture, [x, y]) => String(picture.at(CELL * (x + 0.5), CELL * (y + 0.5)));
const sizeOfSvg = (svg) =>
  svg
    .match(/width="(\d+)" height="(\d+)"/)
    .slice(1)
    .map(Number);

describe.for([
  { format: "PNG", write: toPng, read: readPng, canRead: true },
  { format: "PDF", write: toPdf, read: (pdf) => renderPage(pdf, 1, 96), canRead: hasPoppler },
])("$format", ({ write, read, canRead }) => {
  const check = test.runIf(canRead);
  const draw = async (maze, drawing) => read(await write(maze, { ...DRAWING, ...drawing }));

  check.each(MAZES)("%j has walls where the maze has, and a gap at each end on the outline", async (options) => {
    const maze = generateMaze({ ...options, seed: 1 });
    const picture = await draw(maze, {});
    const edges = edgesOf(maze);
    for (const { cell, behind, middle } of edges.filter(({ inner }) => inner)) {
      expect(colorAt(picture, middle), `${cell} to ${behind}`).toBe(isLinked(maze, cell, behind) ? FLOOR : WALL);
    }
    const gaps = edges.filter(({ inner, middle }) => !inner && colorAt(picture, middle) !== WALL);
    expect(gaps.map(({ cell }) => cell)).toEqual(maze.shape === "circle" ? [maze.start] : [maze.start, ...maze.goals]);
  });

  check.each(SHAPES)("the solution of a %s maze crosses the passages of the way, and no others", async (shape) => {
    const maze = generateMaze({ shape, size: 6, seed: 2 });
    const picture = await draw(maze, { solution: true });
    const way = solveMaze(maze).path.map(String);
    const crossed = edgesOf(maze).filter(({ middle }) => colorAt(picture, middle) === WAY);
    const passages = crossed.map(({ cell, behind }) => `${cell} ${behind}`);
    const steps = way.slice(1).flatMap((cell, i) => [`${way[i]} ${cell}`, `${cell} ${way[i]}`]);
    expect(passages.sort()).toEqual(steps.sort());
  });

  check.each([4, 12, 32])("at cellSize %d it has the cells and half a cell of margin", async (cellSize) => {
    const { width, height } = await draw(generateMaze({ rows: 3, cols: 7, seed: 1 }), { cellSize });
    expect([width, height]).toEqual([8 * cellSize, 4 * cellSize]);
  });

  check("the background has its colour into every corner", async () => {
    const { at, width, height } = await draw(generateMaze({ size: 3, seed: 1 }), { backgroundColor: "ffee00" });
    expect([at(0, 0), at(width - 1, height - 1)].map(String)).toEqual(["255,238,0,255", "255,238,0,255"]);
  });

  test("equal mazes give equal bytes", async () => {
    const make = (seed) => write(generateMaze({ shape: "circle", size: 4, seed }), { shade: true });
    expect(await make(1)).toEqual(await make(1));
    expect(await make(1)).not.toEqual(await make(2));
  });

  test("refuses an unknown option, and what is no maze", async () => {
    await expect(write(generateMaze({ size: 2 }), { cellsize: 3 })).rejects.toThrow("cellSize");
    await expect(write({ size: 2 })).rejects.toMatchObject({ name: "InputError" });
  });
});

describe("a PNG", () => {
  test.each(SHAPES)("of a %s maze has the size of its SVG", async (shape) => {
    const maze = generateMaze({ shape, size: 5, seed: 1 });
    const { width, height } = readPng(await toPng(maze, { cellSize: 13.5 }));
    expect([width, height]).toEqual(sizeOfSvg(toSvg(maze, { cellSize: 13.5 })));
  });

  test.each(["hex", "triangle", "circle"])("of a %s maze has many greys at the edges of its walls", async (shape) => {
    const { data } = readPng(await toPng(generateMaze({ shape, size: 6, seed: 1 }), DRAWING));
    const greys = data.filter((red, i) => i % 4 === 0 && red === data[i + 1] && red === data[i + 2]);
    expect(new Set(greys).size).toBeGreaterThan(12);
  });

  test("on a transparent background fades at its edges, with no pale fringe", async () => {
    const maze = generateMaze({ shape: "circle", size: 4, seed: 1 });
    const clear = readPng(await toPng(maze, { ...DRAWING, backgroundColor: "transparent" }));
    const white = readPng(await toPng(maze, DRAWING));
    const overWhite = clear.data.map((value, i) => 255 - ((255 - value) * clear.data[i | 3]) / 255);
    expect(clear.at(0, 0)[3]).toBe(0);
    expect(overWhite.filter((value, i) => i % 4 < 3 && Math.abs(value - white.data[i]) > 2)).toHaveLength(0);
  });

  test("is rasterised truly in more colours than two bytes can number", { tags: "large" }, () => {
    const side = 300;
    // Columns differ in red and in the low bits of blue. The rows, laid half over them, in green and blue's high bits.
    const hex = (...channels) => `#${Buffer.from(channels).toString("hex")}`;
    const stripe = (color, ...box) => ({ color, trace: (pen) => traceBox(pen, ...box) });
    const layers = [
      ...Array.from({ length: side }, (_, x) => stripe(hex(4 * (x % 60), 0, 4 * Math.floor(x / 60)), x, 0, 1, side)),
      ...Array.from({ length: side }, (_, y) =>
        stripe(hex(0, 4 * (y % 60), 40 * Math.floor(y / 60), 128), 0, y, side, 1),
      ),
    ];
    const { pixels, colors } = rasterise({
      width: side,
      height: side,
      scale: 1,
      margin: 0,
      background: "white",
      layers,
    });
    expect(colors.length).toBeGreaterThan(2 ** 16);
    expect(colors[pixels[0]]).toEqual([0, 0, 0, 255]);
    expect(colors[pixels.at(-1)]).toEqual([236 / 2, 236 / 2, (16 + 160) / 2, 255]);
  });

  test("that is too large is refused, with the cellSize that fits", async () => {
    // 101 cells with the margin: 80 pixels each make 8,080 a side, 81 make 8,182, and 82 pass 8,192.
    const refused = toPng(generateMaze({ size: 100, seed: 1 }), { cellSize: 82 });
    await expect(refused).rejects.toThrow("the most allowed is 67,108,864. Set cellSize to 81 or less");
  });
});

describe.runIf(hasPoppler)("a PDF", () => {
  test("is one page of vectors, with the text alternative as its title", async () => {
    const alt = "Λαβύρινθος (1) \\ >>";
    const pdf = await toPdf(generateMaze({ rows: 3, cols: 7, seed: 1 }), { alt, shade: true });
    expect(infoOf(pdf)).toMatchObject({ Title: alt, Pages: "1", "Page size": "120 x 60 pts" });
    expect(String(poppler("pdfimages", pdf, "-list"))).not.toMatch(/^ +1 /m);
  });

  // Viewers mend a wrong table in silence, so the file itself is read.
  test("says truly where each object begins and each stream ends", async () => {
    const pdf = await toPdf(generateMaze({ size: 200, seed: 1 }), { paper: "a4", title: "Ж", goalIcon: "flag" });
    const file = Buffer.from(pdf).toString("latin1");
    const table = file.slice(Number(file.match(/startxref\n(\d+)\n%%EOF$/)[1]));
    const offsets = Array.from(table.matchAll(/^(\d{10}) 00000 n $/gm), ([, offset]) => Number(offset));
    expect(table).toMatch(new RegExp(`^xref\n0 ${offsets.length + 1}\n`));
    expect(offsets.map((at) => file.slice(at, file.indexOf("\n", at)))).toEqual(
      offsets.map((_, i) => `${i + 1} 0 obj`),
    );
    const streams = [...file.matchAll(/^\/Length (\d+)\n(?:\/.*\n)*>>\nstream\n/gm)];
    const ends = streams.map(({ 0: head, 1: length, index }) => index + head.length + Number(length) + 1);
    expect(ends).toEqual(Array.from(file.matchAll(/^endstream$/gm), ({ index }) => index));
  });

  test("keeps its page within the 14,400 units that viewers take", async () => {
    const pdf = await toPdf(generateMaze({ rows: 1, cols: 29, seed: 1 }), { cellSize: 1000 });
    expect(infoOf(pdf)["Page size"]).toBe("11250 x 750 pts");
    expect(Buffer.from(pdf).toString("latin1")).toContain("/UserUnit 2");
  });
});
