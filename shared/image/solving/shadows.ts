import type { Bitmap } from "./bitmap.ts";

/** Shadows are looked for in this many blocks along the longer side. */
const BLOCKS = 320;

/** In blocks: a dark patch up to twice this wide is ink. */
const REACH = 8;

/**
 * Gives the brightness of the picture with its lines taken out. It is a morphological closing, which keeps the sharp edge
 * of a shadow in its place.
 */
export function backgroundOf({ width, height, data }: Bitmap): (x: number, y: number) => number {
  const side = Math.max(2, Math.ceil(Math.max(width, height) / BLOCKS));
  const [cols, rows] = [Math.ceil(width / side), Math.ceil(height / side)];
  const blockAt = (x: number, y: number): number => Math.floor(y / side) * cols + Math.floor(x / side);
  const brightest = new Uint8Array(cols * rows);
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      const block = blockAt(x, y);
      if (data[pixel] > brightest[block]) brightest[block] = data[pixel];
    }
  }
  /** Replaces each block by the highest (sign 1) or lowest (-1) within `reach` blocks of it. */
  const filter = (blocks: Uint8Array, reach: number, sign: 1 | -1): Uint8Array => {
    const along = (values: Uint8Array, step: number, length: number): Uint8Array =>
      values.map((best, block) => {
        const at = Math.floor(block / step) % length;
        for (let by = -Math.min(reach, at); by <= reach && at + by < length; by++)
          if (sign * values[block + by * step] > sign * best) best = values[block + by * step];
        return best;
      });
    return along(along(blocks, 1, cols), cols, rows);
  };
  // One block more on the way back, since a block on a shadow's edge has taken the value of its bright side.
  const closed = filter(filter(brightest, REACH, 1), REACH + 1, -1);
  return (x, y) => closed[blockAt(x, y)];
}
