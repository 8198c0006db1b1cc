import { badValue, tooLarge } from "../../../errors.ts";
import { grouped, quote } from "../../../words.ts";
import type { WorkBudget } from "../../../work-budget.ts";
import type { Mask } from "./mask.ts";
import type { Point } from "./path-commands.ts";
import { pathPolygons } from "./path-polygons.ts";

/** In characters. Each row of cells is tested against the whole path. */
const LONGEST_PATH = 10_000;

/** The work of flattening and scaling a path. */
const STEPS_PER_CORNER = 500;

/** The units on an outline's longer side. */
const SIDE = 100;

/** Cells per unit when no size is asked for. */
const USUAL_SCALE = 0.3;

export type Figure = (x: number, y: number) => boolean;

/** A figure that fills its bounds, with 100 units on the longer side. */
export type Outline = [width: number, height: number, covers: Figure];

export function outlineMask([width, height, covers]: Outline, mask: string): Mask {
  return { width, height, covers, option: { mask }, usualRows: Math.max(1, Math.round(USUAL_SCALE * height)) };
}

/** Whether the value of `mask` is meant as a path. No name has a number after its m. */
export function isPath(mask: string): boolean {
  return /^\s*m\s*[\d.+-]/i.test(mask);
}

/** The `d` of an SVG path as a mask. */
export function pathMask(text: string, work?: WorkBudget): Mask {
  const path = text.trim();
  if (path.length > LONGEST_PATH) {
    const fault = `is an SVG path of ${grouped(path.length)} characters, and the most allowed is ${grouped(LONGEST_PATH)}.`;
    throw tooLarge((spell) => `${spell("mask")} ${fault} Simplify it, or use a picture of it.`, "mask");
  }
  return outlineMask(pathOutline([text], work), path.replace(/\s+/g, " "));
}

/** What any of the paths covers, each filled by the even-odd rule, cropped to its bounds. */
export function pathOutline(paths: string[], work?: WorkBudget): Outline {
  // A move or a lone line encloses nothing, so it must not widen the bounds.
  const parts = paths.map((path) => pathPolygons(path).filter(hasArea));
  const corners = parts.flat(2);
  work?.spend(corners.length * STEPS_PER_CORNER);
  if (corners.length === 0) throw badValue("mask", paths[0], `must enclose an area, unlike ${quote(paths[0])}.`);
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const low = corners.reduce((least, corner) => Math.min(least, corner[axis]), Infinity);
    return [low, corners.reduce((most, corner) => Math.max(most, corner[axis] - low), 0)];
  });
  const longer = Math.max(width, height);
  const scale = (length: number): number => Math.round((length / longer) * SIDE * 1e6) / 1e6;
  const figures = parts.map((polygons) =>
    evenOdd(
      polygons.map((polygon) => polygon.map(([x, y]) => [scale(x - left), scale(y - top)])),
      work,
    ),
  );
  return [(width / longer) * SIDE, (height / longer) * SIDE, (x, y) => figures.some((figure) => figure(x, y))];
}

/** Whether some corner is off the line from the first to another. */
function hasArea([[firstX, firstY], ...others]: Point[]): boolean {
  const offsets = others.map(([x, y]) => [x - firstX, y - firstY]);
  const [alongX, alongY] = offsets.find(([x, y]) => x !== 0 || y !== 0) ?? [0, 0];
  return offsets.some(([x, y]) => Math.abs(x * alongY - y * alongX) > 1e-9 * Math.abs(x * alongX + y * alongY));
}

/** A point is inside if an odd number of edges cross its row to its left. Callers go row by row, so one row is kept. */
function evenOdd(polygons: Point[][], work?: WorkBudget): Figure {
  const edges = Float64Array.from(
    polygons.flatMap((corners) => corners.flatMap((corner, i) => [...corner, ...corners[(i + 1) % corners.length]])),
  );
  let row = Number.NaN;
  let crossings: Float64Array;
  return (x, y) => {
    if (y !== row) {
      work?.spend(edges.length / 4);
      [row, crossings] = [y, crossingsOf(edges, y)];
    }
    let [low, high] = [0, crossings.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (crossings[middle] <= x) low = middle + 1;
      else high = middle;
    }
    return low % 2 === 1;
  };
}

/** Where the edges, of four numbers each, cross the row at `y`, from left to right. */
function crossingsOf(edges: Float64Array, y: number): Float64Array {
  const found: number[] = [];
  for (let i = 0; i < edges.length; i += 4) {
    const fromY = edges[i + 1];
    const toY = edges[i + 3];
    if (fromY > y !== toY > y) found.push(edges[i] + ((y - fromY) * (edges[i + 2] - edges[i])) / (toY - fromY));
  }
  return Float64Array.from(found).sort();
}
