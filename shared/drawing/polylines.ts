import { type Pen, type Placement, type Point, pointOnCircle, toHundredths } from "./picture.ts";

/** `[x, y]`, in pixels. */
export type PixelPoint = [x: number, y: number];

/** The furthest that the line segments of a flattened arc may be from it, before scaling to pixels. */
const ARC_TOLERANCE = 0.005;

export function pixelPointOf(placement: Placement, { x, y }: Point): PixelPoint {
  return [toHundredths(placement, x) / 100, toHundredths(placement, y) / 100];
}

/**
 * Flattens the path that `trace` draws, and calls `onLine` for each subpath. A closed one does not repeat its first
 * point.
 */
export function tracePolylines(
  placement: Placement,
  trace: (pen: Pen) => void,
  onLine: (line: PixelPoint[]) => void,
): void {
  let line: PixelPoint[] = [];
  const add = (point: Point): void => {
    const position = pixelPointOf(placement, point);
    if (!isAt(line.at(-1), position)) line.push(position);
  };
  trace({
    moveTo(x, y) {
      if (line.length > 0) onLine(line);
      line = [pixelPointOf(placement, { x, y })];
    },
    lineTo: (x, y) => add({ x, y }),
    arc(centre, radius, from, to) {
      const pieces = Math.ceil(Math.abs(to - from) / Math.sqrt((8 * ARC_TOLERANCE) / radius));
      for (let i = 1; i <= pieces; i++) add(pointOnCircle(centre, radius, from + ((to - from) * i) / pieces));
    },
    close() {
      if (isAt(line.at(-1), line[0])) line.pop();
    },
  });
  if (line.length > 0) onLine(line);
}

function isAt(one: PixelPoint | undefined, [x, y]: PixelPoint): boolean {
  return one?.[0] === x && one[1] === y;
}
