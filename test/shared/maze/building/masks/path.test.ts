import * as fc from "fast-check";
import { SVGPathData } from "svg-pathdata";
import { expect, test } from "vitest";
import { generateMaze } from "../../../../../shared/index.ts";
import { OUTLINE_NAMES } from "../../../../../shared/maze/building/masks/options.ts";
import { builtInMask } from "../../../../../shared/maze/building/masks/outlines.ts";
import { pathMask } from "../../../../../shared/maze/building/masks/path.ts";
import { WorkBudget } from "../../../../../shared/work-budget.ts";
import { buildWith } from "../../../../support/builds.ts";
import { outlineOf } from "../../../../support/masks.ts";
import { expectRefusal } from "../../../../support/refusal.ts";

/** The share of its bounds that a mask covers. */
function shareOf({ width, height, covers }, side = 200) {
  let count = 0;
  for (let y = 0.5; y < side; y++) {
    for (let x = 0.5; x < side; x++) count += +covers((x * width) / side, (y * height) / side);
  }
  return count / side ** 2;
}

test.each([
  ["a triangle, left open", "M5 5h8v4", 2, 1 / 2],
  ["a disc", "M0 0a5 5 0 0 0 10 0a5 5 0 0 0-10 0", 1, Math.PI / 4],
  ["a disc of one arc", "M0 0a5 5 0 1 1 .001 0z", 1, Math.PI / 4],
  ["half a disc, whose radius is too short", "M0 0A1 1 0 0110 0", 2, Math.PI / 4],
  ["three quarters of a disc", "M0 0h5a5 5 0 1 0-5 5z", 1, (3 * Math.PI) / 16],
  ["a turned ellipse", "M0 0a6 2 90 0 0 0 12a6 2 90 0 0 0-12", 1 / 3, Math.PI / 4],
  ["a parabola, whose control point is out of bounds", "M0 0Q2 4 4 0", 2, 2 / 3],
  ["a frame, both of whose sides run one way", "M0 0H4V4H0ZM1 1H3V3H1Z", 1, 3 / 4],
  ["a square with arcs of no radius and no length", "M0 0A0 3 0 0 0 4 0a2 2 0 1 1 0 0V4H0", 1, 1],
  ["a square beside a move and a line", "M-9-9M0 0H4V4H0ZM7 7 9 8 11 9", 1, 1],
])("%s has its known area", (_, path, proportion, share) => {
  const mask = pathMask(path);
  expect(mask.width / mask.height).toBeCloseTo(proportion, 2);
  expect(shareOf(mask)).toBeCloseTo(share, 2);
});

/** The edges of a path, from svg-pathdata's cubic curves. */
function edgesOf(path) {
  const polygons = [];
  for (const { type, x1, y1, x2, y2, x, y } of new SVGPathData(path).toAbs().normalizeST().qtToC().aToC().normalizeHVZ()
    .commands) {
    if (type === SVGPathData.MOVE_TO) polygons.push([]);
    const points = polygons.at(-1);
    if (type !== SVGPathData.CURVE_TO) points.push([x, y]);
    else {
      const [x0, y0] = points.at(-1);
      const at = (t, a, b, c, d) => (1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t ** 3 * d;
      for (let t = 1 / 64; t <= 1; t += 1 / 64) points.push([at(t, x0, x1, x2, x), at(t, y0, y1, y2, y)]);
    }
  }
  return polygons.flatMap((points) => points.map((point, i) => [point, points.at(i - 1)]));
}

test("any commands cover what svg-pathdata's reading of them does", async () => {
  // Odd hundredths at random, so that no three points fall in line and no arc ends where it began.
  const numbers = (count) =>
    fc
      .array(fc.noBias(fc.integer({ min: -999, max: 999 })), { minLength: count, maxLength: count })
      .map((all) => all.map((number) => (2 * number + 1) / 100).join(" "));
  const radius = fc.integer({ min: 3, max: 20 });
  const arc = fc.tuple(radius, radius, fc.integer({ min: -400, max: 400 }), fc.nat(1), fc.nat(1), numbers(2));
  const command = fc.oneof(
    ...Object.entries({ L: 2, H: 1, V: 1, C: 6, S: 4, Q: 4, T: 2 }).map(([letter, count]) =>
      numbers(count).map((text) => letter + text),
    ),
    arc.map((values) => `A${values.join(" ")}`),
    numbers(6).map((text) => `ZM${text}`),
    numbers(4).map((text) => `ZL${text}`),
  );
  const inEitherCase = fc.tuple(command, fc.boolean()).map(([text, lower]) => (lower ? text.toLowerCase() : text));
  await fc.assert(
    fc.property(fc.array(inEitherCase, { minLength: 2, maxLength: 6 }), (commands) => {
      const path = `m1 2 9 1-3 8${commands.join("")}`;
      const edges = edgesOf(path);
      const [xs, ys] = [0, 1].map((axis) => edges.map(([point]) => point[axis]));
      const [left, top] = [Math.min(...xs), Math.min(...ys)];
      const unit = Math.max(Math.max(...xs) - left, Math.max(...ys) - top) / 100;
      // This ray runs up, where the mask's runs left.
      const isInside = (x, y) =>
        edges.filter(([[ax, ay], [bx, by]]) => ax > x !== bx > x && ay + ((x - ax) * (by - ay)) / (bx - ax) < y)
          .length % 2;
      const mask = pathMask(path);
      const differs = (x, y) => +mask.covers(x, y) !== isInside(left + x * unit, top + y * unit);
      expect(shareOf({ ...mask, covers: differs }, 23)).toBeLessThan(0.015);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test.each([
  "M0 0H2V1H1V2H0Z",
  "m 10,10 2,0 0,1 -1,0 0,1 -1,0 z",
  "\ufeff M0 0\r\nH2\tV1 H1 V2 H0\r\n",
  "M0 0H.2V.1L.1.1.1.2 0 .2",
  "M00 00H2e2V1E+2H+100.V0200H-0",
])("%j is an L, and its maze's options make it again", (mask) => {
  const maze = generateMaze({ mask, size: 4 });
  expect(outlineOf(maze)).toBe("..../..../..XX/..XX");
  expect(generateMaze(maze.options).toJSON()).toEqual(maze.toJSON());
});

test("a path has 30 cells on its longer side, and its parts are bridged", () => {
  const maze = generateMaze({ mask: "M0 0h1v1H0zM2 0h1v1H2z" });
  expect([maze.rows, maze.cols, [...maze.allCells()].length]).toEqual([10, 30, 210]);
});

test.each([
  ["M0 0L5", "column 7: the SVG path needs a number for L, but it ends"],
  ["M0 0H5V5L Z", 'needs a number for L, not "Z"'],
  ["M0 0H5\nV5 B1", "line 2, column 4: the SVG path needs one of the commands"],
  ["M0 0H5V5Z 1 1", "needs one of the commands"],
  ['M0 0H5V5Z"/>', "needs one of the commands"],
  ["M0,,0H5V5", "needs a number for M"],
  ["M0 0a5 5 0 2 0 9 0", "a flag of 0 or 1 for a"],
  ["M0 0H1e999V5", "between -1e9 and 1e9"],
  ["M1 1", "must enclose an area"],
  ["M0 0 .1.3 .2.6", "must enclose an area"],
  [`M0 0${"h1v1".repeat(2500)}`, "10,004 characters, and the most allowed is 10,000"],
])("bad path %# is refused", (mask, message) => {
  expectRefusal(() => generateMaze({ mask }), message);
});

test("a path's curves are paid for in each row", () => {
  const build = (curves, rows) =>
    buildWith({ mask: `M0 0${"q9 1 0 2".repeat(curves)}`, rows, cols: 2 }, { work: new WorkBudget(3_000_000) });
  build(1, 2000);
  build(100, 20);
  expectRefusal(() => build(100, 2000), "more work");
});

test.each(OUTLINE_NAMES.slice(8))("%s is plump: it covers a third of the square round it", (name) => {
  expect(shareOf({ ...builtInMask(name), width: 100, height: 100 }, 50)).toBeGreaterThan(1 / 3);
});
