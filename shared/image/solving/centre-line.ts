// The way between two pixels, along the middle of the corridors.
import { NodeQueue } from "../../search/queues.ts";
import { type Bitmap, distanceBetween, distanceTransform, neighbourSteps, pixelsWhere, STEP } from "./bitmap.ts";

/** In corridor widths. An opening with less room than this on each side is a flaw in a wall, and no passage. */
const LEAST_CLEARANCE = 0.1;

/** The way takes no opening that is narrower than this share of the narrowest one that it cannot avoid. */
const NARROWEST_SHARE = 0.6;

/** The pixels of the way, or undefined if there is none. */
export function findCentreLine(
  floor: Bitmap,
  start: number,
  goal: number,
  corridor: number,
): { pixels: number[]; corners: number[] } | undefined {
  const clearance = distanceTransform(pixelsWhere(floor, (pixel) => !floor.data[pixel]));
  // An end may lie close to a wall or to the outside, and that says nothing about the way.
  const isNearEnd = (pixel: number): boolean =>
    Math.min(distanceBetween(pixel, start, floor.width), distanceBetween(pixel, goal, floor.width)) < corridor / 2;
  const isTooNarrow = (pixel: number, least: number): boolean => clearance[pixel] < least && !isNearEnd(pixel);

  // First the widest way: its cost is the narrowest place on it. Where corridors are wide enough, all are equal.
  const wideEnough = Math.max(STEP, 0.3 * STEP * corridor);
  const widest = dijkstra(floor, start, goal, 4, (cost, pixel) =>
    isTooNarrow(pixel, wideEnough - cost) ? wideEnough - clearance[pixel] : cost,
  );
  if (!widest || wideEnough - widest.cost < STEP * LEAST_CLEARANCE * corridor) return undefined;

  // Then the cheapest, with a cost that rises steeply near a wall.
  const narrowest = NARROWEST_SHARE * (wideEnough - widest.cost);
  const middle = (STEP * corridor) / 2;
  const { pixels } =
    dijkstra(floor, start, goal, corridor < 4 ? 4 : 8, (cost, pixel, length) => {
      const nearness = middle / clearance[pixel];
      return isTooNarrow(pixel, narrowest) ? Infinity : cost + length * (0.3 + nearness * nearness * nearness);
    }) ?? widest;
  return { pixels, corners: simplify(pixels, floor.width, clearance) };
}

/** `costAfter` gives a way's cost once it has taken a step of `length` onto `pixel`. It must never fall. */
function dijkstra(
  { width, data }: Bitmap,
  start: number,
  goal: number,
  connectivity: 4 | 8,
  costAfter: (cost: number, pixel: number, length: number) => number,
): { cost: number; pixels: number[] } | undefined {
  const steps = neighbourSteps(width, connectivity);
  const costs = new Float32Array(data.length).fill(Infinity);
  const reachedBy = new Uint8Array(data.length);
  const queue = new NodeQueue();
  costs[start] = 0;
  queue.push(start, 0, 0);
  for (let pushed = 0; queue.length > 0; ) {
    const cost = queue.lowest;
    const pixel = queue.pop();
    if (pixel === goal) break;
    if (cost > costs[pixel]) continue;
    for (let i = 0; i < connectivity; i++) {
      const next = pixel + steps[i];
      if (!data[next] || costs[next] <= cost) continue;
      // A diagonal step may not slip between two pixels of a wall.
      const row = i < 6 ? -width : width;
      if (i >= 4 && !(data[pixel + row] && data[next - row])) continue;
      const nextCost = Math.fround(costAfter(cost, next, i < 4 ? 1 : Math.SQRT2));
      if (nextCost >= costs[next]) continue;
      costs[next] = nextCost;
      reachedBy[next] = i;
      queue.push(next, nextCost, pushed++);
    }
  }
  if (costs[goal] === Infinity) return undefined;
  const pixels = [goal];
  for (let at = goal; at !== start; pixels.push(at)) at -= steps[reachedBy[at]];
  return { cost: costs[goal], pixels: pixels.reverse() };
}

/** Simplifying this many points at a time keeps the time linear. */
const PIECE = 1000;

/** Douglas and Peucker's algorithm. A straight line may stray from the way only by a small part of the room there. */
function simplify(pixels: number[], width: number, clearance: Uint16Array): number[] {
  const xOf = (i: number): number => pixels[i] % width;
  const yOf = (i: number): number => Math.floor(pixels[i] / width);
  const kept = [pixels[0]];
  const keepBetween = (first: number, last: number): void => {
    const [dx, dy] = [xOf(last) - xOf(first), yOf(last) - yOf(first)];
    let [worst, worstExcess] = [-1, 1e-9];
    for (let i = first + 1; i < last; i++) {
      const [x, y] = [xOf(i) - xOf(first), yOf(i) - yOf(first)];
      const along = Math.max(0, Math.min(1, (x * dx + y * dy) / (dx * dx + dy * dy)));
      const excess = Math.hypot(x - along * dx, y - along * dy) - 0.25 * (clearance[pixels[i]] / STEP - 1);
      if (excess > worstExcess) [worst, worstExcess] = [i, excess];
    }
    if (worst < 0) kept.push(pixels[last]);
    else {
      keepBetween(first, worst);
      keepBetween(worst, last);
    }
  };
  for (let first = 0; first < pixels.length - 1; first += PIECE)
    keepBetween(first, Math.min(pixels.length - 1, first + PIECE));
  return kept;
}
