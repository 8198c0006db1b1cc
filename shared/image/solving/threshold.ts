// Sorts a picture's pixels into paper, wall and other colours, however unevenly it is lit.
import type { Pixels } from "../../drawing/picture.ts";
import { badFile } from "../../errors.ts";
import type { Bitmap } from "./bitmap.ts";
import { Lighting } from "./lighting.ts";
import { backgroundOf } from "./shadows.ts";

export const Tone = { paper: 0, wall: 1, color: 2 } as const;

export type WallShade = "dark" | "light";

/** Ink is of another colour than the walls if the sine of the angle between the two is above this. */
const OTHER_HUE = 0.19;
/** And if it differs from the walls' colour by more than noise does. Channels run from 0 to 1. */
const COLOR_NOISE = 0.1;

/** Lines are faint if the threshold lies above this share of the paper's brightness. */
const FAINT = 0.85;

/** A `Tone` for each pixel. */
export function threshold(pixels: Pixels, walls: WallShade | undefined): Bitmap {
  const { width, height } = pixels;
  const source = new OpaquePixels(pixels);
  let gray = source.toGray();
  if ((walls ?? guessWallShade(gray)) === "light") {
    source.isInverted = true;
    gray = source.toGray();
  }
  const lighting = new Lighting(gray);
  const samples = centralSamples(gray).filter(
    (pixel) => !lighting.isNearTable(pixel % width, Math.floor(pixel / width)),
  );
  const backgroundAt = backgroundOf(gray);
  const ink = Uint8Array.from(samples, (pixel) => gray.data[pixel]).sort()[Math.floor(0.02 * samples.length)];
  /** A wide dark patch is paper in a shadow if it is clearly lighter than the ink. Otherwise it is a thick wall. */
  const paperAt = (x: number, y: number, lit = lighting.paperAt(x, y)): number => {
    const background = backgroundAt(x, y);
    const isShadow = background < lit && background > ink + 0.25 * (lit - ink) && !lighting.isNearTable(x, y);
    return isShadow ? background : lit;
  };
  const brightness = (pixel: number): number => gray.data[pixel] / paperAt(pixel % width, Math.floor(pixel / width));
  const levels = samples.map(brightness);
  const otsu = otsuThreshold(levels);
  // A little nearer to the paper, since a wall that is missed does more harm than one that is too thick.
  const limit = otsu + 0.15 * (1 - otsu);
  if (otsu > FAINT && isLostInGrain(levels, limit))
    throw badFile("The lines of this picture are too faint to be told from the paper.");
  const isOtherColor = colorTest(source, samples, brightness, limit);

  const tones = new Uint8Array(width * height);
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0, lit = 0; x < width; x++, pixel++) {
      if (x % 4 === 0) lit = lighting.paperAt(x, y);
      const paper = gray.data[pixel] < limit * lit ? paperAt(x, y, lit) : lit;
      const isDark = gray.data[pixel] < limit * paper;
      if (isDark && lighting.isNearTable(x, y)) tones[pixel] = Tone.wall;
      else if (isDark || source.isVivid(pixel)) {
        tones[pixel] = isOtherColor(pixel, paper) ? Tone.color : isDark ? Tone.wall : Tone.paper;
      }
    }
  }
  return { width, height, data: tones };
}

/** Whether the threshold is so close to the paper's own grain that lines would break up. */
function isLostInGrain(levels: number[], limit: number): boolean {
  const paper = Float64Array.from(levels.filter((level) => level >= limit)).sort();
  const [low, middle, high] = [0.25, 0.5, 0.75].map((share) => paper[Math.floor(share * paper.length)]);
  return middle - limit < Math.max(0.02, 2.5 * (high - low));
}

/** A picture as it looks on a ground that contrasts with it, and in negative if its walls are light. */
class OpaquePixels {
  isInverted = false;
  private readonly pixels: Pixels;
  private readonly ground: number;

  constructor(pixels: Pixels) {
    const { data } = pixels;
    let lightness = 0;
    for (let at = 0; at < data.length; at += 4 * 7) lightness += (data[at + 1] - 170) * data[at + 3];
    this.pixels = pixels;
    this.ground = lightness > 0 && data[3] === 0 && !hasDarkPixels(pixels) ? 0 : 255;
  }

  channel(pixel: number, channel: number): number {
    const { data } = this.pixels;
    const [value, alpha] = [data[4 * pixel + channel], data[4 * pixel + 3]];
    const seen = alpha === 255 ? value : this.ground + ((value - this.ground) * alpha) / 255;
    return this.isInverted ? 255 - seen : seen;
  }

  isVivid(pixel: number): boolean {
    const { data } = this.pixels;
    return Math.abs(data[4 * pixel] - data[4 * pixel + 1]) + Math.abs(data[4 * pixel + 1] - data[4 * pixel + 2]) > 80;
  }

  toGray(): Bitmap {
    const { width, height } = this.pixels;
    const data = new Uint8Array(width * height);
    for (let pixel = 0; pixel < data.length; pixel++)
      data[pixel] = (5 * this.channel(pixel, 0) + 9 * this.channel(pixel, 1) + 2 * this.channel(pixel, 2)) / 16;
    return { width, height, data };
  }
}

function hasDarkPixels({ data }: Pixels): boolean {
  for (let at = 0; at < data.length; at += 4)
    if (data[at + 3] === 255 && Math.max(data[at], data[at + 1], data[at + 2]) < 100) return true;
  return false;
}

/** Up to about 100,000 pixels from the middle of the picture, away from any table or frame. */
function centralSamples({ width, height }: Bitmap): number[] {
  const samples: number[] = [];
  const [left, top] = [Math.floor(0.15 * width), Math.floor(0.15 * height)];
  const [across, down] = [width - 2 * left, height - 2 * top];
  // A fractional stride does not fall into step with the maze's grid.
  const stride = Math.max(1, (across * down) / 100_003.7);
  for (let at = 0; at < across * down; at += stride)
    samples.push((top + Math.floor(at / across)) * width + left + (Math.floor(at) % across));
  return samples;
}

/** The value that best splits `values`, which run from 0 to a little over 1, into two classes. */
function otsuThreshold(values: number[]): number {
  const counts = new Array<number>(128).fill(0);
  for (const value of values) counts[Math.min(127, Math.floor(100 * value))]++;
  const total = counts.reduce((sum, count, bin) => sum + count * bin, 0);
  let [best, bestScore, below, sumBelow] = [50, 0, 0, 0];
  counts.forEach((count, bin) => {
    below += count;
    sumBelow += count * bin;
    const [low, high] = [sumBelow / below, (total - sumBelow) / (values.length - below)];
    const score = below * (values.length - below) * (high - low) ** 2;
    if (score > bestScore) [best, bestScore] = [(low + high + 1) / 2, score];
  });
  return best / 100;
}

/** Walls are light if they are thin lines on a dark ground, or if the first thing inside any dark margin is a light border with gaps. */
function guessWallShade(gray: Bitmap): WallShade {
  const { width, height, data } = gray;
  const samples = centralSamples(gray);
  const limit = 255 * Math.min(FAINT, otsuThreshold(samples.map((pixel) => data[pixel] / 255)));
  const darkShare = (pixels: number[]): number => pixels.filter((pixel) => data[pixel] < limit).length / pixels.length;
  const ringAt = (inset: number): number[] => {
    const [across, down, corner] = [width - 2 * inset, height - 2 * inset, inset * (width + 1)];
    return [
      ...Array.from({ length: 2 * across }, (_, i) => corner + (i >> 1) + (i & 1) * (down - 1) * width),
      ...Array.from({ length: 2 * down }, (_, i) => corner + (i >> 1) * width + (i & 1) * (across - 1)),
    ];
  };
  let inset = 0;
  while (4 * inset < Math.min(width, height) && darkShare(ringAt(inset)) === 1) inset++;
  const [border, inner] = [darkShare(ringAt(inset)), darkShare(samples)];
  // A border has no gap in a corner.
  const corners = [inset, height - 1 - inset].flatMap((y) => [y * width + inset, (y + 1) * width - 1 - inset]);
  return inner > 0.75 || (inner > 0.42 && border > 0 && border < 0.1 && darkShare(corners) === 0) ? "light" : "dark";
}

/**
 * Gives a test of whether a pixel has another colour than the walls. Ink is measured by how much of each channel it takes
 * from the paper, so a wall's soft edge points the same way as its middle.
 */
function colorTest(
  source: OpaquePixels,
  samples: number[],
  brightness: (pixel: number) => number,
  limit: number,
): (pixel: number, paper: number) => boolean {
  const grayOf = ([r, g, b]: number[]): number => (5 * r + 9 * g + 2 * b) / 16 || 1;
  const colorOf = (pixel: number): number[] => [0, 1, 2].map((channel) => source.channel(pixel, channel));
  const few = samples.filter((_, i) => i % Math.ceil(samples.length / 10_000) === 0);
  const paperColor = medianOf(few.filter((pixel) => brightness(pixel) >= limit).map(colorOf));
  const [tintR, tintG, tintB] = paperColor.map((channel) => Math.max(0.05, channel / grayOf(paperColor)));

  const inks = few
    .filter((pixel) => brightness(pixel) < limit)
    .map((pixel) => {
      const color = colorOf(pixel);
      const paper = brightness(pixel) > 0 ? grayOf(color) / brightness(pixel) : 255;
      return unit([tintR, tintG, tintB].map((tint, channel) => 1 - color[channel] / (tint * paper)));
    });
  // Black or grey ink is the walls if there is much of it, even where a thick solution covers more.
  const neutral = inks.filter(([r, g, b]) => 1 - (r + g + b) ** 2 / 3 < OTHER_HUE ** 2);
  const [wallR, wallG, wallB] = unit(medianOf(neutral.length > 0.15 * inks.length ? neutral : inks));

  return (pixel, paper) => {
    const r = 1 - source.channel(pixel, 0) / (tintR * paper);
    const g = 1 - source.channel(pixel, 1) / (tintG * paper);
    const b = 1 - source.channel(pixel, 2) / (tintB * paper);
    const square = r * r + g * g + b * b;
    const offHue = square - (r * wallR + g * wallG + b * wallB) ** 2;
    return offHue > COLOR_NOISE ** 2 && offHue > OTHER_HUE ** 2 * square;
  };
}

function medianOf(colors: number[][]): number[] {
  return [0, 1, 2].map(
    (channel) => Float64Array.from(colors, (color) => color[channel]).sort()[colors.length >> 1] ?? 1,
  );
}

function unit(vector: number[]): number[] {
  const length = Math.hypot(...vector) || 1;
  return vector.map((part) => part / length);
}
