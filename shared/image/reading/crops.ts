// Proposes the parts of a picture that the maze may fill.
import { type Box, forEachPixel, HALF_WALL, type Ink } from "./ink.ts";

export interface Crop extends Box {
  /** Whether some ink lies outside, such as a title, arrows or a frame. */
  omitsInk: boolean;
  /** Whether some of that ink touches what is inside, as arrows at the gaps do. */
  omitsArrows: boolean;
  /** Whether its outermost line is unbroken and stands clear of the rest, as a frame does. */
  isFramed: boolean;
}

const MOST_FRAMES = 3;

/** All the ink, the whole picture, and then the ink without its title, its arrows and each of its frames. */
export function proposeCrops(ink: Ink): Crop[] {
  const whole = { left: 0, top: 0, right: ink.width, bottom: ink.height };
  const crops: Crop[] = [];
  let inked = narrow(ink, whole, inkedSpan);
  for (let frames = 0; inked && frames <= MOST_FRAMES; frames++) {
    const main = narrow(ink, inked, mainSpan);
    const inside: Box | undefined = main && insideFrame(ink, main);
    const add = (box: Box | undefined, omitsInk: boolean, omitsArrows = false): void => {
      if (box && !crops.some((crop) => areSame(crop, box)))
        crops.push({ ...box, omitsInk, omitsArrows, isFramed: !!inside });
    };
    add(inked, frames > 0);
    if (frames === 0) add(whole, false);
    add(main, true);
    add(main && narrow(ink, main, borderSpan), true, true);
    inked = inside;
  }
  return crops;
}

function areSame(one: Box, other: Box): boolean {
  return one.left === other.left && one.top === other.top && one.right === other.right && one.bottom === other.bottom;
}

/** Picks the lines to keep, from the count of wall pixels in each line and the length of a line. */
type SpanRule = (counts: Uint32Array, length: number) => [from: number, to: number];

/** Applies a rule to the rows, and then to the columns of those that it kept. */
function narrow(ink: Ink, box: Box, rule: SpanRule): Box | undefined {
  const inRows = new Uint32Array(box.bottom - box.top);
  forEachPixel(ink, box, (tone, _, y) => tone >= HALF_WALL && inRows[y - box.top]++);
  const [top, bottom] = rule(inRows, box.right - box.left).map((y) => box.top + y);
  if (top < box.top || bottom <= top) return undefined;
  const inColumns = new Uint32Array(box.right - box.left);
  forEachPixel(ink, { ...box, top, bottom }, (tone, x) => tone >= HALF_WALL && inColumns[x - box.left]++);
  const [left, right] = rule(inColumns, bottom - top).map((x) => box.left + x);
  return left < box.left || right <= left ? undefined : { left, top, right, bottom };
}

function spanWhere(counts: Uint32Array, isKept: (count: number) => boolean): [number, number] {
  return [counts.findIndex(isKept), counts.findLastIndex(isKept) + 1];
}

const inkedSpan: SpanRule = (counts) => spanWhere(counts, (count) => count > 0);

/** From the first long line to the last, which leaves out arrows that touch the gaps. */
const borderSpan: SpanRule = (counts) => {
  const most = counts.reduce((a, b) => Math.max(a, b));
  return spanWhere(counts, (count) => count > 0.55 * most);
};

/** The widest band between blank lines. There is none if another is nearly as wide, as that may be a second maze. */
const mainSpan: SpanRule = (counts) => {
  const bands: [number, number][] = [];
  counts.forEach((count, i) => {
    if (count > 0 && counts[i - 1] > 0) bands[bands.length - 1][1]++;
    else if (count > 0) bands.push([i, i + 1]);
  });
  const width = ([from, to]: [number, number]): number => to - from;
  const [widest, second] = bands.sort((a, b) => width(b) - width(a));
  return !widest || (second && width(second) > 0.7 * width(widest)) ? [0, 0] : widest;
};

/** The ink within a frame, if the box has one. */
function insideFrame(ink: Ink, box: Box): Box | undefined {
  const opening = narrow(ink, box, (counts, length) => spanWhere(counts, (count) => count < 0.95 * length));
  const content = opening && narrow(ink, opening, inkedSpan);
  const main = content && narrow(ink, content, mainSpan);
  return main && isClearOf(opening, box) && isClearOf(main, opening) ? content : undefined;
}

function isClearOf(inner: Box, outer: Box): boolean {
  return inner.left > outer.left && inner.top > outer.top && inner.right < outer.right && inner.bottom < outer.bottom;
}
