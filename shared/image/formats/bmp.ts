import { decode as decodeBmp } from "fast-bmp";
import { imageSize } from "image-size";
import type { Pixels } from "../../drawing/picture.ts";
import { checkSize } from "./limits.ts";

export function decode(bytes: Uint8Array, mostPixels: number): Pixels {
  checkSize(imageSize(bytes), mostPixels);
  const { width, height, channels, data: samples } = decodeBmp(bytes);
  // With one channel, fast-bmp gives indices into the palette, which follows the header and is in blue, green, red.
  const palette = bytes.subarray(14 + bytes[14]);
  const data = new Uint8Array(4 * width * height).map((_, i) => {
    const [pixel, channel] = [i >> 2, i & 3];
    if (channels === 1 && channel < 3) return palette[4 * samples[pixel] + 2 - channel];
    return channel < channels ? samples[pixel * channels + channel] : 255;
  });
  return { width, height, data };
}
