import type { Size } from "./formats/limits.ts";

/** Pixels in RGBA as a PNG file. */
export async function encodePng({ width, height, data }: Size & { data: Uint8ClampedArray }): Promise<Uint8Array> {
  const { encode } = await import("fast-png");
  return encode({ width, height, data });
}
