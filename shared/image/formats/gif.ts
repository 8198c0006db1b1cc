import omggif from "omggif";
import type { Pixels } from "../../drawing/picture.ts";
import { animated, checkSize } from "./limits.ts";

export function decode(bytes: Uint8Array, mostPixels: number): Pixels {
  const gif = new omggif.GifReader(bytes);
  const { width, height } = gif;
  checkSize(gif, mostPixels);
  if (gif.numFrames() > 1) throw animated("GIF");
  const frame = gif.frameInfo(0);
  if (frame.x + frame.width > width || frame.y + frame.height > height) throw new Error("its frame lies outside it");
  if (
    countPixels(bytes.subarray(frame.data_offset, frame.data_offset + frame.data_length)) !==
    frame.width * frame.height
  ) {
    throw new Error("its pixels are not as many as its header says");
  }
  const data = new Uint8Array(4 * width * height);
  gif.decodeAndBlitFrameRGBA(0, data);
  return { width, height, data };
}

/**
 * Counts the pixels in a frame's LZW codes, and checks that each code is defined. omggif trusts the codes: it can loop
 * for ever on an undefined one, and only logs a wrong count.
 */
function countPixels(frame: Uint8Array): number {
  const clear = 1 << frame[0];
  const lengths = new Uint16Array(4096).fill(1);
  let [pixels, next, size, previous, bits, held] = [0, clear + 2, frame[0] + 1, 0, 0, 0];
  if (size < 2 || size > 12) throw new Error("its code size is wrong");
  for (let block = 1; frame[block] > 0; block += frame[block] + 1) {
    for (const byte of frame.subarray(block + 1, block + 1 + frame[block])) {
      bits |= byte << held;
      for (held += 8; held >= size; ) {
        const code = bits & ((1 << size) - 1);
        bits >>= size;
        held -= size;
        if (code === clear + 1) return pixels;
        if (code === clear) {
          [next, size, previous] = [clear + 2, frame[0] + 1, 0];
          continue;
        }
        if (previous > 0 && next < 4096) {
          lengths[next++] = previous + 1;
          if (next >= 1 << size && size < 12) size++;
        }
        if (code >= next) throw new Error("a code is not defined");
        previous = lengths[code];
        pixels += previous;
      }
    }
  }
  return pixels;
}
