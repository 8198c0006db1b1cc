import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { toDxf, toStl } from "../../../shared/export/index.ts";
import { generateMaze, parseMaze, toGeometry } from "../../../shared/index.ts";
import { findProgram } from "../../support/environment.ts";
import { expectRefusal } from "../../support/refusal.ts";

const admesh = findProgram(["admesh"], "the check of STL files by another program");

const MAZES = [
  {},
  { shape: "hex" },
  { shape: "triangle" },
  { shape: "circle", size: 5 },
  { braid: 1, rooms: 2 },
  { braid: 1, shape: "hex" },
  { sparse: 0.6 },
  { wrap: "both" },
  { mask: "ring", size: 14 },
  { mask: "cat", smooth: true, size: 14 },
  { mask: "sun", smooth: true, size: 12, shape: "hex" },
  { maskText: "Zoë", smooth: true, size: 30 },
];

function readStl(bytes) {
  const view = new DataView(bytes.buffer);
  expect(bytes.length).toBe(84 + 50 * view.getUint32(80, true));
  return Array.from({ length: view.getUint32(80, true) }, (_, i) =>
    [1, 2, 3].map((j) => [0, 1, 2].map((axis) => view.getFloat32(84 + 50 * i + 12 * j + 4 * axis, true))),
  );
}

/** Every edge is used once in each direction. Returns the number of separate surfaces. */
function expectWatertight(facets) {
  const edges = facets.flatMap((corners) => corners.map((from, i) => [String(from), String(corners[(i + 1) % 3])]));
  const directed = new Set(edges.map((edge) => edge.join(" ")));
  expect(directed.size).toBe(edges.length);
  expect(edges.filter(([from, to]) => !directed.has(`${to} ${from}`))).toEqual([]);
  const next = Map.groupBy(edges, ([from]) => from);
  let surfaces = 0;
  for (const first of next.keys()) {
    surfaces++;
    for (const stack = [first]; stack.length > 0; ) {
      const corner = stack.pop();
      for (const [, to] of next.get(corner) ?? []) stack.push(to);
      next.delete(corner);
    }
  }
  return surfaces;
}

const volumeOf = (facets) =>
  facets.reduce(
    (sum, [a, b, c]) =>
      sum +
      (a[0] * (b[1] * c[2] - b[2] * c[1]) + a[1] * (b[2] * c[0] - b[0] * c[2]) + a[2] * (b[0] * c[1] - b[1] * c[0])) /
        6,
    0,
  );

function readDxf(text) {
  return text
    .split("\nLWPOLYLINE\n")
    .slice(1)
    .map((entity) => {
      const lines = entity.split("\n").map((line) => line.trim());
      const pairs = lines.flatMap((code, i) => (i % 2 ? [] : [[code, Number(lines[i + 1])]]));
      const own = pairs.slice(
        0,
        pairs.findIndex(([code]) => code === "0"),
      );
      const [xs, ys, [flags]] = ["10", "20", "70"].map((wanted) =>
        own.filter(([code]) => code === wanted).map(([, value]) => value),
      );
      expect(flags).toBe(1);
      return xs.map((x, i) => [x, ys[i]]);
    });
}

const isInside = (rings, [x, y]) =>
  rings.flatMap((ring) =>
    ring.filter(([ax, ay], i) => {
      const [bx, by] = ring.at(i - 1);
      return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay);
    }),
  ).length %
    2 ===
  1;

describe.each(MAZES)("%j", (options) => {
  test("is one watertight solid with its faces outward", () => {
    for (const [seed, lengths] of [
      {},
      { cellSize: 7, wallWidth: 0.8 },
      { cellSize: 12, wallWidth: 6, baseHeight: 3 },
    ].entries()) {
      const facets = readStl(toStl(generateMaze({ size: 8, ...options, seed }), lengths));
      expect(expectWatertight(facets)).toBe(1);
      expect(volumeOf(facets)).toBeGreaterThan(0);
    }
    expectWatertight(readStl(toStl(generateMaze({ size: 8, ...options, seed: 1 }), { baseHeight: 0 })));
  });

  test("has outlines round its walls and not its cells, the right way up", () => {
    const maze = generateMaze({ size: 8, ...options, seed: 1 });
    const rings = readDxf(toDxf(maze, { cellSize: 100, wallWidth: 10 }));
    const { cells, walls, height } = toGeometry(maze, { cellSize: 100 });
    const isWall = ([x, y]) => isInside(rings, [x - 45, height - 45 - y]);
    expect(cells.filter(({ center }) => isWall(center))).toEqual([]);
    expect(walls.filter(([from, to]) => !isWall([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]))).toEqual([]);
  });
});

test("a corridor has the volume and size that its lengths give", () => {
  const shut = parseMaze({ ...generateMaze({ rows: 1, cols: 3 }).toJSON(), start: null, goals: [] });
  const facets = readStl(toStl(shut));
  expect(volumeOf(facets) / (32 * 12 * 1.5 + (32 * 12 - 28 * 8) * 5)).toBeCloseTo(1, 2);
  for (const [axis, size] of [32, 12, 6.5].entries())
    expect(Math.max(...facets.flat().map((corner) => corner[axis]))).toBeCloseTo(size, 1);
});

test("blocks are solid, and parts that do not touch share a base", () => {
  const blocks = parseMaze("#####\n#S..#\n###.#\n#G..#\n#####");
  expect(isInside(readDxf(toDxf(blocks)), [16, 26])).toBe(true);
  const apart = parseMaze({
    ...generateMaze({ rows: 1, cols: 4, shape: "hex" }).toJSON(),
    cells: [[0, null, null, 0]],
  });
  for (const maze of [blocks, apart]) expect(expectWatertight(readStl(toStl(maze)))).toBe(1);
});

test("the same maze gives the same file", () => {
  const maze = generateMaze({ size: 3, seed: 1 });
  expect(toDxf(maze)).toBe(toDxf(maze));
});

test.skipIf(!admesh).each(MAZES.slice(2, 11))("admesh finds nothing to mend in %j", (options) => {
  const folder = mkdtempSync(join(tmpdir(), "mazewright-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, "maze.stl"), toStl(generateMaze({ size: 8, ...options, seed: 5 })));
  const report = String(spawnSync(admesh, [join(folder, "maze.stl")]).stdout);
  expect(report).toMatch(/Number of parts +: +1 /);
  for (const fault of [
    "Degenerate facets",
    "Edges fixed",
    "Facets removed",
    "Facets added",
    "Facets reversed",
    "Backwards edges",
  ])
    expect(report).toMatch(new RegExp(`${fault} +: +0\\b`));
});

test.each([toStl, toDxf])("%o refuses what it cannot make", (write) => {
  expectRefusal(() => write(generateMaze({ weave: 1, seed: 1 })), "crossings", "weave");
  expectRefusal(() => write(generateMaze({ size: 101 })), "10,000");
  expectRefusal(() => write(generateMaze(), { wallWidth: 10 }), "wallWidth must be less than cellSize");
  expectRefusal(() => write(generateMaze({ shape: "triangle" }), { wallWidth: 9 }), "fill the passages");
});
