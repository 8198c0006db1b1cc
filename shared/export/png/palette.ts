import type { Rgba } from "../../drawing/color.ts";
import type { Raster } from "./raster.ts";

const MOST_COLORS = 256;

/**
 * Converts a raster to one byte per pixel, overwriting its buffer. If it has more than 256 colours, the rare ones, which
 * are at anti-aliased edges, are replaced by the nearest in the palette.
 */
export function toPalette({ pixels, colors }: Raster): { data: Uint8Array; palette: Rgba[] } {
  const uses = new Float64Array(colors.length);
  for (let pixel = 0; pixel < pixels.length; pixel++) uses[pixels[pixel]]++;

  // Keep adding the colour with the largest error over all its pixels, until no error is left or the palette is full.
  const errors = new Float64Array(colors.length).fill(2 ** 20);
  const nearest = new Array<Rgba>(colors.length);
  const palette: Rgba[] = [];
  while (palette.length < MOST_COLORS) {
    const worst = errors.reduce((best, error, i) => (error * uses[i] > errors[best] * uses[best] ? i : best), 0);
    if (errors[worst] * uses[worst] === 0) break;
    palette.push(colors[worst]);
    colors.forEach((color, i) => {
      const error = difference(color, colors[worst]);
      if (error < errors[i]) [errors[i], nearest[i]] = [error, colors[worst]];
    });
  }

  // The encoder writes the alphas right only if the translucent colours come first.
  palette.sort((a, b) => a[3] - b[3]);
  const indexes = Uint8Array.from(nearest, (color) => palette.indexOf(color));
  const data = new Uint8Array(pixels.buffer, 0, pixels.length);
  for (let pixel = 0; pixel < pixels.length; pixel++) data[pixel] = indexes[pixels[pixel]];
  return { data, palette };
}

function difference(a: Rgba, b: Rgba): number {
  return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2 + (a[3] - b[3]) ** 2;
}
