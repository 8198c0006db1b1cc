// Tells the pixels of a picture's walls from its paper, and from marks of other colours.
import type { Pixels } from "../drawing/picture.ts";

/** The part of a picture that has walls in it. */
export interface Ink {
  width: number;
  height: number;
  /** 1 for each pixel of wall, row by row. */
  bits: Uint8Array;
  /** Next to every pixel is plain wall or plain paper, as none is in a photograph. */
  isTwoTone: boolean;
  /** Whether a point is bare paper, and neither wall nor any other colour. */
  isPaper(x: number, y: number): boolean;
  /** Whether some line changes colour by degrees, until it no longer counts as wall. */
  fades: boolean;
}

/** Red, green and blue, each multiplied by alpha, and alpha. */
type Colour = readonly number[];

/** A pixel is wall if it is a blend of paper with at least this share of wall … */
const LEAST_COVER = 0.45;
/** … and its hue is the wall's: the square of the cosine between the two, as seen from the paper. */
const LEAST_LIKENESS = 0.96;
/** Colours that are nearer than this differ by noise. */
const NOISE = 24;
/** In pixels. */
const SHORTEST_LINE = 7;
/** Stands among the bits for a pixel of another hue, until the specks beside it are removed. */
const MARK = 2;

/** The two ways to see a picture, the likelier first: walls within a margin, and walls that are its edge. */
export function* inkings(pixels: Pixels): Iterable<Ink> {
  const sides = sidesOf(pixels);
  // A side with a gap in it is wall, even where another side has a margin.
  const broken = sides.filter((side) => side.some((pixel) => !areAlike(pixels, pixel, side[0])));
  const hasMargin = broken.length === 0;
  const outer = commonest(pixels, (hasMargin ? sides : broken).flat());
  const inner = firstContrast(pixels, outer);
  if (!inner) return;
  yield hasMargin ? inkOf(pixels, outer, inner) : inkOf(pixels, inner, outer);
  yield hasMargin ? inkOf(pixels, inner, outer) : inkOf(pixels, outer, inner);
}

function sidesOf({ width, height }: Pixels): number[][] {
  const row = (y: number): number[] => Array.from({ length: width }, (_, x) => y * width + x);
  const column = (x: number): number[] => Array.from({ length: height }, (_, y) => y * width + x);
  return [row(0), row(height - 1), column(0), column(width - 1)];
}

function colourAt({ data }: Pixels, pixel: number): Colour {
  const alpha = data[4 * pixel + 3];
  const share = alpha / 255;
  return [data[4 * pixel] * share, data[4 * pixel + 1] * share, data[4 * pixel + 2] * share, alpha];
}

function distance(one: Colour, other: Colour): number {
  return Math.hypot(one[0] - other[0], one[1] - other[1], one[2] - other[2], one[3] - other[3]);
}

/** Whether two pixels differ only by noise. It is asked at every edge, so it makes no `Colour`. */
function areAlike({ data }: Pixels, one: number, other: number): boolean {
  const share = data[4 * one + 3] / 255;
  const otherShare = data[4 * other + 3] / 255;
  let square = (data[4 * one + 3] - data[4 * other + 3]) ** 2;
  for (let i = 0; i < 3; i++) square += (data[4 * one + i] * share - data[4 * other + i] * otherShare) ** 2;
  return square < NOISE * NOISE;
}

function commonest(pixels: Pixels, among: readonly number[]): Colour {
  const { data } = pixels;
  const counts = new Map<number, number>();
  let [best, most] = [among[0], 0];
  for (const pixel of among) {
    const at = 4 * pixel;
    // Clear pixels are all of one colour.
    const key = data[at + 3] && (data[at] << 24) | (data[at + 1] << 16) | (data[at + 2] << 8) | data[at + 3];
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    if (count > most) [best, most] = [pixel, count];
  }
  return colourAt(pixels, best);
}

/** The colour that is mostly met first, coming in from the left or the top. A line's own is just behind its soft edge. */
function firstContrast(pixels: Pixels, outer: Colour): Colour | undefined {
  const { width, height } = pixels;
  const contrast = (pixel: number): number => distance(colourAt(pixels, pixel), outer);
  const met: number[] = [];
  const walk = (first: number, step: number, length: number): void => {
    const along = (i: number): number => first + Math.min(i, length - 1) * step;
    let i = 0;
    while (i < length && contrast(along(i)) < NOISE) i++;
    if (i < length) met.push(contrast(along(i + 1)) > contrast(along(i)) ? along(i + 1) : along(i));
  };
  const every = Math.ceil(Math.max(width, height) / 256);
  for (let y = 0; y < height; y += every) walk(y * width, 1, width);
  for (let x = 0; x < width; x += every) walk(x, width, height);
  return met.length > 0 ? commonest(pixels, met) : undefined;
}

function inkOf(pixels: Pixels, paper: Colour, wall: Colour): Ink {
  const { width, height, data } = pixels;
  const [red, green, blue, alpha] = wall.map((channel, i) => channel - paper[i]);
  const full = red * red + green * green + blue * blue + alpha * alpha;
  const bits = new Uint8Array(width * height);
  let between = 0;
  for (let pixel = 0; pixel < bits.length; pixel++) {
    const share = data[4 * pixel + 3] / 255;
    const r = data[4 * pixel] * share - paper[0];
    const g = data[4 * pixel + 1] * share - paper[1];
    const b = data[4 * pixel + 2] * share - paper[2];
    const a = data[4 * pixel + 3] - paper[3];
    const along = r * red + g * green + b * blue + a * alpha;
    const square = r * r + g * g + b * b + a * a;
    if (along * along < LEAST_LIKENESS * square * full) {
      if (square > NOISE * NOISE) bits[pixel] = MARK;
      continue;
    }
    if (along >= LEAST_COVER * full) bits[pixel] = 1;
    if (along > 0.1 * full && Math.abs(along - full) > 0.1 * full) between++;
  }
  removeSpecks(bits, width);
  const isPaper = (x: number, y: number): boolean =>
    distance(colourAt(pixels, Math.floor(y) * width + Math.floor(x)), paper) < NOISE;
  const fades = hasFadingLine(pixels, bits, paper);
  return crop({ width, height, bits, isTwoTone: between < 0.02 * bits.length, isPaper, fades });
}

function hasFadingLine(pixels: Pixels, bits: Uint8Array, paper: Colour): boolean {
  const fadesAt = (pixel: number, step: number): boolean => {
    // Most edges are sharp.
    if (!areAlike(pixels, pixel - step, pixel)) return false;
    for (let i = -3; i < 3; i++) {
      const at = pixel + i * step;
      if (bits[at] !== bits[i < 0 ? pixel - step : pixel]) return false;
      if (!areAlike(pixels, at, at + step)) return false;
    }
    for (let i = -3; i < 3; i++) if (distance(colourAt(pixels, pixel + i * step), paper) < NOISE) return false;
    return true;
  };
  const { width } = pixels;
  for (let pixel = width; pixel < bits.length; pixel++) {
    if (bits[pixel] !== bits[pixel - 1] && fadesAt(pixel, 1)) return true;
    if (bits[pixel] !== bits[pixel - width] && fadesAt(pixel, width)) return true;
  }
  return false;
}

/** Where two marks meet, their blend may have the hue of a wall. Such a pixel is part of no line. */
function removeSpecks(bits: Uint8Array, width: number): void {
  const runThrough = (pixel: number, step: number): number => {
    let [before, after] = [0, 0];
    while (before < SHORTEST_LINE && bits[pixel - (before + 1) * step] === 1) before++;
    while (after < SHORTEST_LINE && bits[pixel + (after + 1) * step] === 1) after++;
    return before + after + 1;
  };
  const steps = [-width, -1, 1, width];
  for (let mark = bits.indexOf(MARK); mark >= 0; mark = bits.indexOf(MARK, mark)) {
    bits[mark] = 0;
    for (const step of steps) {
      const pixel = mark + step;
      if (bits[pixel] === 1 && Math.max(runThrough(pixel, 1), runThrough(pixel, width)) < SHORTEST_LINE)
        bits[pixel] = 0;
    }
  }
}

/** Cuts off the margins, and with them any title or caption: a band of rows that stands apart, and has no long line. */
function crop(ink: Ink): Ink {
  const row = (y: number): Uint8Array => ink.bits.subarray(y * ink.width, (y + 1) * ink.width);
  const bands: { top: number; bottom: number; longest: number }[] = [];
  for (let y = 0; y < ink.height; y++) {
    const longest = longestRun(row(y));
    if (longest === 0) continue;
    const band = bands.at(-1);
    if (band?.bottom === y) Object.assign(band, { bottom: y + 1, longest: Math.max(band.longest, longest) });
    else bands.push({ top: y, bottom: y + 1, longest });
  }
  const longest = bands.reduce((most, band) => Math.max(most, band.longest), 0);
  const kept = bands.filter((band) => 4 * band.longest > longest);
  const top = kept[0]?.top ?? 0;
  const bottom = kept.at(-1)?.bottom ?? ink.height;
  let [left, right] = [ink.width, 0];
  for (let y = top; y < bottom; y++) {
    const first = row(y).indexOf(1);
    if (first >= 0) [left, right] = [Math.min(left, first), Math.max(right, row(y).lastIndexOf(1) + 1)];
  }
  const [width, height] = [Math.max(0, right - left), bottom - top];
  // The rows move up within the same bits, as a copy would take as much memory again.
  for (let y = 0, from = top * ink.width + left; y < height; y++, from += ink.width)
    ink.bits.copyWithin(y * width, from, from + width);
  const bits = ink.bits.subarray(0, width * height);
  return { ...ink, width, height, bits, isPaper: (x, y) => ink.isPaper(left + x, top + y) };
}

function longestRun(row: Uint8Array): number {
  let longest = 0;
  for (let x = 0, run = 0; x < row.length; x++) {
    run = row[x] ? run + 1 : 0;
    if (run > longest) longest = run;
  }
  return longest;
}
