import { type Pen, type Placement, type Point, pointOnCircle, toHundredths } from "./picture.ts";

/** `[x, y]`, in pixels. */
export type Position = [x: number, y: number];

/** The most that the pieces of an arc stray from it, in the units that it is traced in. */
const STRAY = 0.005;

export function positionOf(placement: Placement, { x, y }: Point): Position {
  return [toHundredths(placement, x) / 100, toHundredths(placement, y) / 100];
}

/** What `trace` draws, as lists of points. An outline does not repeat its first point. */
export function toPolylines(placement: Placement, trace: (pen: Pen) => void): Position[][] {
  const lines: Position[][] = [];
  let line: Position[] = [];
  const add = (point: Point): void => {
    const position = positionOf(placement, point);
    if (!isAt(line.at(-1), position)) line.push(position);
  };
  trace({
    moveTo(x, y) {
      line = [positionOf(placement, { x, y })];
      lines.push(line);
    },
    lineTo: (x, y) => add({ x, y }),
    arc(centre, radius, from, to) {
      const pieces = Math.ceil(Math.abs(to - from) / Math.sqrt((8 * STRAY) / radius));
      for (let i = 1; i <= pieces; i++) add(pointOnCircle(centre, radius, from + ((to - from) * i) / pieces));
    },
    close() {
      if (isAt(line.at(-1), line[0])) line.pop();
    },
  });
  return lines;
}

function isAt(one: Position | undefined, [x, y]: Position): boolean {
  return one?.[0] === x && one[1] === y;
}
