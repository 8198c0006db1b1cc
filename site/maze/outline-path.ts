// SVG path data for outlines: the pictures on the buttons, and logos, which the URL holds as paths.
import { contours } from "d3-contour";
import simplify from "simplify-js";
import type { Mask } from "../../shared/maze/building/masks/mask.ts";
import { pathPolygons } from "../../shared/maze/building/masks/path-polygons.ts";
import type { Silhouette } from "../../shared/maze/building/masks/silhouette.ts";
import { signedArea } from "../../shared/maze/smooth/curve.ts";

/** In characters. It leaves room in a 16 kB URL, and is within what `mask` takes. */
const LONGEST_PATH = 6000;
/** In places: how far a path may stray from the edge, unless that makes it too long. */
const TOLERANCE = 1;
/** A part or a hole smaller than a square of this many tolerances is a speck. */
const SPECK_SIDE = 4;
/** The width of the frame around an inverted path, as a share of its longer side. */
const FRAME = 0.08;

/** The mask at `side` places along its longer side. */
export function sampleMask({ width, height, covers }: Mask, side: number): Silhouette {
  const [cols, rows] = [width, height].map((length) => Math.ceil((side * length) / Math.max(width, height)));
  const places = new Uint8Array(rows * cols).map(
    (_, i) => +covers((((i % cols) + 0.5) * width) / cols, ((Math.floor(i / cols) + 0.5) * height) / rows),
  );
  return { rows, cols, places };
}

/** The silhouette's edges, to be filled even-odd. It is empty if there are only specks. */
export function tracePath({ rows, cols, places }: Silhouette): string {
  const rings = contours()
    .size([cols, rows])
    .contour(places as unknown as number[], 0.5)
    .coordinates.flat()
    .map((ring) => ring.map(([x, y]) => ({ x, y })));
  for (let tolerance = TOLERANCE; ; tolerance *= 1.5) {
    const path = rings
      .filter((ring) => Math.abs(signedArea(ring)) >= (SPECK_SIDE * tolerance) ** 2)
      .map((ring) => simplify(ring, tolerance, true).slice(1))
      .filter((corners) => corners.length > 2)
      .map((corners) => `M${corners.map(({ x, y }) => [Math.round(x), Math.round(y)])}Z`)
      .join("");
    if (path.length <= LONGEST_PATH) return path;
  }
}

/** A square for each place that the silhouette covers. */
export function steppedPath({ cols, places }: Silhouette): string {
  return Array.from(places, (isCovered, i) => (isCovered ? `M${i % cols} ${Math.floor(i / cols)}h1v1h-1z` : "")).join(
    "",
  );
}

/** Adds a frame, so that the even-odd rule fills the other side of each edge, or takes that frame away again. */
export function invertPath(path: string): string {
  const inner = path.replace(/M[^M]*$/, "");
  return inner && inner + frameOf(inner) === path ? inner : path + frameOf(path);
}

function frameOf(path: string): string {
  const corners = pathPolygons(path).flat();
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => [
    corners.reduce((least, corner) => Math.min(least, corner[axis]), Infinity),
    corners.reduce((most, corner) => Math.max(most, corner[axis]), -Infinity),
  ]);
  const margin = FRAME * Math.max(right - left, bottom - top);
  const [x1, y1, x2, y2] = [left - margin, top - margin, right + margin, bottom + margin].map(
    (at) => +at.toPrecision(6),
  );
  return `M${x1},${y1}H${x2}V${y2}H${x1}Z`;
}
