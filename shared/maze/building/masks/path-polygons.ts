// Flattens a path. The points decide walls, so they come from arithmetic and square roots, on which all engines agree.
import { type PathCommand, type Point, readPathCommands } from "./path-commands.ts";

const CURVE_PIECES = 32;

/** An arc is halved this often, into 64 pieces. */
const ARC_HALVINGS = 6;

/** The corners of each subpath. */
export function pathPolygons(text: string): Point[][] {
  const polygons: Point[][] = [];
  /** The last control point of the command before, if that was a curve. */
  let last: { cubic?: Point; quadratic?: Point } = {};
  for (const command of readPathCommands(text)) {
    const { letter, numbers, from, to } = command;
    const point = (index: number): Point => [numbers[index], numbers[index + 1]];
    const mirrored = ([x, y]: Point = from): Point => [2 * from[0] - x, 2 * from[1] - y];
    const before = last;
    let points = [to];
    last = {};
    if (letter === "C" || letter === "S") {
      last.cubic = point(numbers.length - 4);
      points = curve([from, letter === "C" ? point(0) : mirrored(before.cubic), last.cubic, to]);
    } else if (letter === "Q" || letter === "T") {
      last.quadratic = letter === "Q" ? point(0) : mirrored(before.quadratic);
      points = curve([from, last.quadratic, to]);
    } else if (letter === "A") points = arc(command);
    else if (letter === "M") polygons.push([]);
    polygons[polygons.length - 1].push(...points);
  }
  return polygons;
}

/** The points of a Bézier curve after its first, by de Casteljau's algorithm. */
function curve(controls: Point[]): Point[] {
  const pointAt = (points: Point[], t: number): Point => {
    if (points.length === 1) return points[0];
    const between = ([x, y]: Point, i: number): Point => [
      points[i][0] * (1 - t) + x * t,
      points[i][1] * (1 - t) + y * t,
    ];
    return pointAt(points.slice(1).map(between), t);
  };
  return Array.from({ length: CURVE_PIECES }, (_, i) => pointAt(controls, (i + 1) / CURVE_PIECES));
}

/** The points of an elliptical arc after its first. It is worked out where the ellipse is a circle, and `from` is 0, 0. */
function arc({ numbers, from, to }: PathCommand): Point[] {
  const [radiusX, radiusY] = numbers.map(Math.abs);
  const [, , degrees, isLarge, isClockwise] = numbers;
  // Rounding drops the last digits, in which engines differ.
  const angle = ((degrees % 360) * Math.PI) / 180;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)].map((ratio) => Math.round(ratio * 1e9) / 1e9);
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const end: Point = [(cos * dx + sin * dy) / radiusX, (cos * dy - sin * dx) / radiusY];
  const chord = Math.sqrt(end[0] * end[0] + end[1] * end[1]);
  // With no radius an arc is a line, and with no length it is nothing.
  if (!(chord > 1e-9 && chord < Infinity)) return [to];

  // Radii that are too short grow until they reach.
  const radius = Math.max(1, chord / 2);
  const aside = (Math.sqrt(radius * radius - (chord * chord) / 4) / chord) * (isLarge === isClockwise ? -1 : 1);
  const centre = [end[0] / 2 - aside * end[1], end[1] / 2 + aside * end[0]];
  const pointsBetween = (first: Point, second: Point, halvings: number): Point[] => {
    if (halvings === 0) return [];
    const [x, y] = [second[0] - first[0], second[1] - first[1]];
    const reach = (isClockwise ? radius : -radius) / Math.sqrt(x * x + y * y);
    const middle: Point = [centre[0] + reach * y, centre[1] - reach * x];
    return [...pointsBetween(first, middle, halvings - 1), middle, ...pointsBetween(middle, second, halvings - 1)];
  };
  const onEllipse = ([x, y]: Point): Point => [
    from[0] + cos * radiusX * x - sin * radiusY * y,
    from[1] + sin * radiusX * x + cos * radiusY * y,
  ];
  return [...pointsBetween([0, 0], end, ARC_HALVINGS).map(onEllipse), to];
}
