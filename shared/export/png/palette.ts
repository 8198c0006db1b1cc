import type { Rgba } from "../../drawing/color.ts";
import type { Raster } from "./raster.ts";

const MOST_COLORS = 256;

/**
 * The pixels as a byte each, written over the raster, which is of no use afterwards. If there are too many colours for
 * a byte, those at edges give way to their nearest.
 */
export function toPalette({ pixels, colors }: Raster): { data: Uint8Array; palette: Rgba[] } {
  const uses = new Float64Array(colors.length);
  for (let pixel = 0; pixel < pixels.length; pixel++) uses[pixels[pixel]]++;

  // Take the colour that is most missed, until none is or the palette is full.
  const errors = new Float64Array(colors.length).fill(2 ** 20);
  const standIns = new Array<Rgba>(colors.length);
  const palette: Rgba[] = [];
  while (palette.length < MOST_COLORS) {
    const worst = errors.reduce((best, error, i) => (error * uses[i] > errors[best] * uses[best] ? i : best), 0);
    if (errors[worst] * uses[worst] === 0) break;
    palette.push(colors[worst]);
    colors.forEach((color, i) => {
      const error = difference(color, colors[worst]);
      if (error < errors[i]) [errors[i], standIns[i]] = [error, colors[worst]];
    });
  }

  // The encoder writes the alphas right only if the translucent colours come first.
  palette.sort((a, b) => a[3] - b[3]);
  const indexes = Uint8Array.from(standIns, (color) => palette.indexOf(color));
  const data = new Uint8Array(pixels.buffer, 0, pixels.length);
  for (let pixel = 0; pixel < pixels.length; pixel++) data[pixel] = indexes[pixels[pixel]];
  return { data, palette };
}

function difference(a: Rgba, b: Rgba): number {
  return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2 + (a[3] - b[3]) ** 2;
}
