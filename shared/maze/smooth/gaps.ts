import { between, distance, type Point } from "../../drawing/picture.ts";
import type { Curve } from "./curve.ts";
import type { Stretch } from "./pieces.ts";

/** In cells. */
const WIDTH = 0.9;
const LEAST_WIDTH = 0.7;
const FARTHEST_FROM_CENTRE = 1.05;

/** Outside a gap, the outline must keep this far from the points at these distances. */
const APPROACH = { clearance: 0.4, distances: [0.5, 1, 1.5, 2] };

/**
 * Where a cell's part of the outline can have a gap, if anywhere: on a flat stretch near its centre, with open paper outside.
 * So a gap never takes the tip of an ear or a beak.
 */
export function findGap(curve: Curve, centre: Point, stretches: readonly Stretch[]): Stretch | undefined {
  let best: { gap: Stretch; away: number } | undefined;
  for (const run of joinStretches(stretches.filter(({ ring }) => !ring.isHole))) {
    const { ring } = run;
    // A gap that would leave only stubs takes the whole run.
    const width = run.to - run.from < WIDTH + 0.3 ? run.to - run.from : WIDTH;
    for (let from = run.from; from + width <= run.to + 1e-9; from += 0.05) {
      const [one, other] = [ring.pointAt(from), ring.pointAt(from + width)];
      const [middle, chord] = [between(one, other, 0.5), distance(one, other)];
      const away = Math.max(distance(centre, one), distance(centre, other));
      if (chord < Math.max(LEAST_WIDTH, 0.92 * width) || away > (best?.away ?? FARTHEST_FROM_CENTRE)) continue;
      const outward = { x: middle.x + (other.y - one.y) / chord, y: middle.y - (other.x - one.x) / chord };
      const isOpen = APPROACH.distances.every(
        (far) => curve.distanceTo(between(middle, outward, far), APPROACH.clearance) === APPROACH.clearance,
      );
      const facesCentre = distance(centre, outward) > 0.9 + distance(centre, middle);
      if (isOpen && facesCentre) best = { gap: { ring, from, to: from + width }, away };
    }
  }
  return best?.gap;
}

/** Makes one stretch of those that follow each other on a ring. */
function joinStretches(stretches: readonly Stretch[]): Stretch[] {
  const follows = (next: Stretch, { ring, to }: Stretch): boolean =>
    next.ring === ring && Math.abs(next.from - (to % ring.length)) < 1e-9;
  const firsts = stretches.filter((each) => !stretches.some((other) => follows(each, other)));
  return firsts.map(({ ring, from, to }) => {
    const run = { ring, from, to };
    const successor = (): Stretch | undefined => stretches.find((each) => follows(each, run));
    for (let next = successor(); next; next = successor()) run.to += next.to - next.from;
    return run;
  });
}
