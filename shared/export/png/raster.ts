import { type Rgba, toRgba } from "../../drawing/color.ts";
import type { Picture } from "../../drawing/picture.ts";
import { Coverage } from "./coverage.ts";
import { RasterPen } from "./pen.ts";

/** The number of anti-aliasing levels. More would not show, and would fill the palette. */
const LEVELS = 16;

/** Each pixel is an index into `colors`. */
export interface Raster {
  pixels: Uint16Array | Uint32Array;
  colors: Rgba[];
}

export function rasterise(picture: Picture): Raster {
  const coverage = new Coverage(picture.width, picture.height);
  let pixels: Raster["pixels"] = new Uint16Array(picture.width * picture.height);
  const colors: Rgba[] = [];
  const indexes = new Map<string, number>();
  const indexOf = (color: Rgba): number => {
    if (!indexes.has(String(color))) indexes.set(String(color), colors.push(color) - 1);
    return indexes.get(String(color)) as number;
  };

  indexOf(toRgba(picture.background));
  for (const layer of picture.layers) {
    layer.trace(new RasterPen(coverage, picture, layer.width));
    const color = toRgba(layer.color);
    // Each blend is computed once, and cached by the colour underneath and the level.
    const blends = new Int32Array(colors.length * (LEVELS + 1)).fill(-1);
    coverage.flush((pixel, ink) => {
      const level = (ink * LEVELS + 128) >> 8;
      const key = pixels[pixel] * (LEVELS + 1) + level;
      if (blends[key] < 0) {
        blends[key] = indexOf(blend(colors[pixels[pixel]], color, level / LEVELS));
        // Two bytes a pixel are nearly always enough.
        if (blends[key] >= 2 ** (8 * pixels.BYTES_PER_ELEMENT)) pixels = new Uint32Array(pixels);
      }
      pixels[pixel] = blends[key];
    });
  }
  return { pixels, colors };
}

function blend(under: Rgba, over: Rgba, share: number): Rgba {
  const overAlpha = over[3] * share;
  const underAlpha = under[3] * (1 - overAlpha / 255);
  const alpha = overAlpha + underAlpha;
  const mix = (channel: number): number =>
    Math.round((over[channel] * overAlpha + under[channel] * underAlpha) / (alpha || 1));
  return [mix(0), mix(1), mix(2), Math.round(alpha)];
}
