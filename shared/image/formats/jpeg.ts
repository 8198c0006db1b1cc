import { imageSize } from "image-size";
import jpeg from "jpeg-js";
import { checkCeiling, tooLarge } from "../../errors.ts";
import { checkSize, type Rgba } from "./limits.ts";

/** What jpeg-js may allocate for each pixel of the limit. A camera's JPEG takes 14.5, and one with unreduced colour 22. */
const BYTES_PER_PIXEL = 16;

/** Each scan is a pass over the whole picture, however few bytes it has. A progressive JPEG has about ten. */
const MOST_SCANS = 100;

export function decode(bytes: Uint8Array, mostPixels: number): Rgba {
  const { width, height, orientation = 1 } = imageSize(bytes);
  checkSize({ width, height }, mostPixels);
  checkCeiling("The count of scans in this JPEG", countScans(bytes), MOST_SCANS);
  const maxMemoryUsageInMB = Math.ceil((BYTES_PER_PIXEL * mostPixels) / 2 ** 20);
  try {
    const limits = { maxMemoryUsageInMB, maxResolutionInMP: (mostPixels + 1) / 1e6 };
    return upright(jpeg.decode(bytes, { useTArray: true, ...limits }), orientation);
  } catch (error) {
    if (!(error as Error).message.startsWith("maxMemoryUsageInMB")) throw error;
    throw tooLarge(
      `This ${width}×${height} JPEG takes more than the ${maxMemoryUsageInMB} MB allowed here to unpack. Scale it down.`,
    );
  }
}

/** A scan begins with the marker FF DA and the length of a header for one to four components. */
function countScans(bytes: Uint8Array): number {
  let scans = 0;
  for (let at = bytes.indexOf(0xff); at >= 0; at = bytes.indexOf(0xff, at + 1)) {
    if (bytes[at + 1] === 0xda && bytes[at + 4] <= 4) scans++;
  }
  return scans;
}

/** Turns and mirrors the pixels as the EXIF orientation, from 1 to 8, tells a viewer to. */
function upright({ width, height, data }: Rgba, orientation: number): Rgba {
  if (orientation < 2 || orientation > 8) return { width, height, data };
  const isTransposed = orientation >= 5;
  const flipsX = [2, 3, 7, 8].includes(orientation);
  const flipsY = [3, 4, 6, 7].includes(orientation);
  const stored = new Uint32Array(data.buffer);
  const shown = new Uint32Array(stored.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const column = flipsX ? width - 1 - x : x;
      const row = flipsY ? height - 1 - y : y;
      shown[isTransposed ? column * height + row : row * width + column] = stored[y * width + x];
    }
  }
  return {
    ...(isTransposed ? { width: height, height: width } : { width, height }),
    data: new Uint8Array(shown.buffer),
  };
}
