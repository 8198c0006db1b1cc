// Sorts a picture's pixels into paper, wall and marks of other colours.
import type { Color, Page } from "./colors.ts";

export const PAPER = 0;
/** Between paper and wall, but nearer to paper. */
export const FAINT = 1;
/** Of another hue than paper and wall. */
export const MARK = 2;
/** Between paper and wall, but nearer to wall. This tone and the next are drawn as wall. */
export const HALF_WALL = 3;
export const WALL = 4;

export interface Ink {
  page: Page;
  width: number;
  height: number;
  /** The tone of each pixel, row by row. */
  tones: Uint8Array;
}

/** In pixels. `right` and `bottom` lie just outside. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A mark's colour is at least this far from every blend of paper and wall. */
const LEAST_TINT = 42;

export function toInk(page: Page, paper: Color, wall: Color): Ink {
  const { width, height, data, backdrop } = page;
  const [red, green, blue] = wall.map((channel, i) => channel - paper[i]);
  const contrast = red * red + green * green + blue * blue;
  const tones = new Uint8Array(width * height);
  for (let pixel = 0; pixel < tones.length; pixel++) {
    const alpha = data[4 * pixel + 3] / 255;
    const behind = backdrop * (1 - alpha);
    const r = data[4 * pixel] * alpha + behind - paper[0];
    const g = data[4 * pixel + 1] * alpha + behind - paper[1];
    const b = data[4 * pixel + 2] * alpha + behind - paper[2];
    // How far the colour lies along the line from paper to wall, and the square of its distance from that line.
    const share = (r * red + g * green + b * blue) / contrast;
    const tint = r * r + g * g + b * b - share * share * contrast;
    // Thin walls look pale, and so do the soft edges of marks. Then a slighter tint tells them apart.
    const isTinted = share > 0.3 && tint > Math.max(0.008, 0.035 * share * share) * contrast;
    if (isTinted || (share < 1.3 && tint > LEAST_TINT ** 2)) tones[pixel] = MARK;
    else if (share > 0.3) tones[pixel] = share < 0.45 ? FAINT : share < 0.7 ? HALF_WALL : WALL;
  }
  return { page, width, height, tones };
}

/** Calls `visit` for each pixel of the picture whose centre is in the box. */
export function forEachPixel(ink: Ink, box: Box, visit: (tone: number, x: number, y: number) => void): void {
  const [left, right] = [Math.max(0, Math.round(box.left)), Math.min(ink.width, Math.round(box.right))];
  const [top, bottom] = [Math.max(0, Math.round(box.top)), Math.min(ink.height, Math.round(box.bottom))];
  for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) visit(ink.tones[y * ink.width + x], x, y);
}

/** The numbers of pixels in a box: of all, of each tone, and of those that are drawn as wall. */
export function countTones(ink: Ink, box: Box): { all: number; of: number[]; wall: number } {
  const of = [0, 0, 0, 0, 0];
  forEachPixel(ink, box, (tone) => of[tone]++);
  const wall = of[HALF_WALL] + of[WALL];
  return { all: of[PAPER] + of[FAINT] + of[MARK] + wall, of, wall };
}
