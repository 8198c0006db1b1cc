// Finds the colours that a picture's walls and paper may have.
import type { Pixels } from "../../drawing/picture.ts";

export type Color = readonly [red: number, green: number, blue: number];

/** A picture, and the grey level that shows through where it is transparent. */
export interface Page extends Pixels {
  backdrop: number;
}

/** Two colours, of which either may be the walls'. */
export interface Palette {
  dark: Color;
  light: Color;
}

/** Colours that are nearer than this differ by noise, or by a faint watermark. */
export const NOISE = 60;

/** A picture is sampled along about this many rows and columns. */
const SAMPLED_LINES = 100;
const SAMPLED_POINTS = 4000;

/** The backdrop is white, unless all that is drawn is light. */
export function toPage({ width, height, data }: Pixels): Page {
  let [dark, light] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] < 64) continue;
    if (data[at] + data[at + 1] + data[at + 2] < 600) dark++;
    else light++;
  }
  return { width, height, data, backdrop: dark < light / 50 || isOutlinedInLight() ? 0 : 255 };

  function isOutlinedInLight(): boolean {
    let at = 0;
    while (at < data.length && data[at + 3] < 64) at += 4;
    return at > 0 && dark < light && data[at] + data[at + 1] + data[at + 2] >= 600;
  }
}

export function colorAt({ width, data, backdrop }: Page, x: number, y: number): Color {
  const at = 4 * (Math.floor(y) * width + Math.floor(x));
  const alpha = data[at + 3] / 255;
  const behind = backdrop * (1 - alpha);
  return [data[at] * alpha + behind, data[at + 1] * alpha + behind, data[at + 2] * alpha + behind];
}

export function distance(one: Color, other: Color): number {
  return Math.sqrt((one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2 + (one[2] - other[2]) ** 2);
}

export function meanOf(colors: readonly Color[]): Color {
  const mean = (i: number): number => colors.reduce((sum, color) => sum + color[i], 0) / colors.length;
  return [mean(0), mean(1), mean(2)];
}

/**
 * The likeliest palette comes first: the colour of the picture's edge, and the one that is met first on the way in.
 * A coloured frame or a window hides those, so the commonest colours follow.
 */
export function proposePalettes(page: Page): Palette[] {
  const lines = sampleLines(page);
  const [edge] = commonest(lines.map((line) => line(0) as Color));
  const [inner] = commonest(lines.flatMap((line) => firstContrast(line, edge)));
  if (!inner) return [];
  // Steps of two irrational sizes spread the samples evenly, and never fall in with the pitch of the cells.
  const everywhere = Array.from({ length: SAMPLED_POINTS }, (_, i) =>
    colorAt(page, ((i * Math.SQRT2) % 1) * page.width, ((i * Math.sqrt(3)) % 1) * page.height),
  );
  const [main, ...others] = commonest(everywhere).slice(0, 4);
  const isNew = (other: Color): boolean =>
    ![edge, inner].every((color) => distance(color, main) < NOISE || distance(color, other) < NOISE);
  return [paletteOf(edge, inner), ...others.filter(isNew).map((other) => paletteOf(main, other))];
}

export function brightness([red, green, blue]: Color): number {
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

function paletteOf(one: Color, other: Color): Palette {
  return brightness(one) < brightness(other) ? { dark: one, light: other } : { dark: other, light: one };
}

/** The colour at a distance from the picture's edge, or undefined past the far edge. */
type Line = (depth: number) => Color | undefined;

/** Lines that lead in from all four sides. */
function sampleLines(page: Page): Line[] {
  const { width, height } = page;
  const lines: Line[] = [];
  for (let y = 0; y < height; y += Math.ceil(height / SAMPLED_LINES)) {
    lines.push((i) => (i < width ? colorAt(page, i, y) : undefined));
    lines.push((i) => (i < width ? colorAt(page, width - 1 - i, y) : undefined));
  }
  for (let x = 0; x < width; x += Math.ceil(width / SAMPLED_LINES)) {
    lines.push((i) => (i < height ? colorAt(page, x, i) : undefined));
    lines.push((i) => (i < height ? colorAt(page, x, height - 1 - i) : undefined));
  }
  return lines;
}

/** The first colour that differs from `edge`, if any. A wall's own colour lies just behind its soft edge. */
function firstContrast(line: Line, edge: Color): Color[] {
  for (let depth = 0, color = line(0); color; color = line(++depth)) {
    if (distance(color, edge) < NOISE) continue;
    const behind = [1, 2].map((i) => line(depth + i) ?? edge);
    for (const next of behind) {
      if (distance(next, edge) <= distance(color, edge)) break;
      color = next;
    }
    return [color];
  }
  return [];
}

/** The distinct colours among the samples, the commonest first. */
function commonest(samples: readonly Color[]): Color[] {
  const bins = new Map<number, Color[]>();
  for (const color of samples) {
    const key = ((color[0] >> 5) << 6) | ((color[1] >> 5) << 3) | (color[2] >> 5);
    if (!bins.get(key)?.push(color)) bins.set(key, [color]);
  }
  const distinct: Color[] = [];
  for (const bin of [...bins.values()].sort((a, b) => b.length - a.length)) {
    const color = meanOf(bin);
    if (distinct.every((other) => distance(color, other) >= NOISE)) distinct.push(color);
  }
  return distinct;
}
