import { traceDisc } from "../../drawing/markers.ts";
import { type Layer, type Pen, type Point, pointOnCircle } from "../../drawing/picture.ts";
import type { Geometry } from "../../maze/geometry/geometry.ts";
import type { Gap } from "../../maze/writers/gaps.ts";
import type { Subject } from "../../maze/writers/subject.ts";

/** An arrow into the entrance and one out of each exit, `size` cells long. They show the ends however small the cells. */
export function arrowsLayer({ geometry, start, gaps }: Subject, size: number): Layer {
  const trace = (pen: Pen): void => {
    gaps.forEach((gap, index) => {
      const { middle, outward } = measureGap(geometry, gap);
      const isEntrance = index === 0 && gap.cell === start;
      const [tail, tip] = (isEntrance ? [1.2, 0.2] : [0.2, 1.2]).map((out) =>
        pointOnCircle(middle, out * size, outward),
      );
      traceArrow(pen, tail, tip);
    });
  };
  return { name: "arrows", color: "black", trace };
}

/** How far to the side the arrows reach: from 0 if all are upright, to 1 if one is level. */
export function slantOfArrows({ geometry, gaps }: Subject): number {
  const slants = gaps.map((gap) => Math.abs(Math.sin(measureGap(geometry, gap).outward)));
  // Rounded, because engines' sines differ in their last bits.
  return Math.round(10 * slants.reduce((most, slant) => Math.max(most, slant), 0)) / 10;
}

function measureGap(geometry: Geometry, { cell, side }: Gap): { middle: Point; outward: number } {
  const ends: Point[] = [];
  const note = (x: number, y: number): void => void ends.push({ x, y });
  const arc: Pen["arc"] = (centre, radius, _from, to) => void ends.push(pointOnCircle(centre, radius, to));
  geometry.traceWall({ moveTo: note, lineTo: note, arc, close: () => {} }, cell, cell, side);
  const middle = { x: (ends[0].x + ends[1].x) / 2, y: (ends[0].y + ends[1].y) / 2 };
  const centre = geometry.centre(cell);
  return { middle, outward: Math.atan2(middle.x - centre.x, centre.y - middle.y) };
}

/** Its corners, as shares of the way from tail to tip and of that length to the side. */
const ARROW = [
  [0, 0.09],
  [0.5, 0.09],
  [0.5, 0.32],
  [1, 0],
  [0.5, -0.32],
  [0.5, -0.09],
  [0, -0.09],
];

function traceArrow(pen: Pen, tail: Point, tip: Point): void {
  const [runX, runY] = [tip.x - tail.x, tip.y - tail.y];
  ARROW.forEach(([along, aside], i) => {
    pen[i === 0 ? "moveTo" : "lineTo"](tail.x + along * runX - aside * runY, tail.y + along * runY + aside * runX);
  });
  pen.close();
}

/** A grey disc of `radius` cells to lie under each end that has no arrow, whose mark alone would be lost among small cells. */
export function halosLayer({ geometry, start, goals, gaps }: Subject, radius: number): Layer {
  const withArrow = new Set(gaps.map(({ cell }) => cell));
  const trace = (pen: Pen): void => {
    for (const end of [start, ...goals]) if (!withArrow.has(end)) traceDisc(pen, geometry.centre(end), radius);
  };
  return { name: "halos", color: "#cccccc", trace };
}
