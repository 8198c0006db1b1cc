import type { DecodedPng } from "fast-png";
import { badFile, checkCeiling, InputError } from "../errors.ts";
import { concat } from "../files.ts";

/** A picture as a canvas gives it: four bytes a pixel, for red, green, blue and alpha, row by row. */
export interface Pixels {
  width: number;
  height: number;
  data: ArrayLike<number>;
}

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47];

export function isPng(bytes: Uint8Array): boolean {
  return SIGNATURE.every((byte, i) => bytes[i] === byte);
}

export function checkPixels({ width, height }: Omit<Pixels, "data">, most: number): void {
  checkCeiling(`The count of pixels in this ${width}×${height} picture`, width * height, most);
}

/** A picture of more than `mostPixels` is refused by its header, before anything is inflated. */
export async function decodePng(bytes: Uint8Array, mostPixels: number): Promise<Pixels> {
  try {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const size = { width: view.getUint32(16), height: view.getUint32(20) };
    checkPixels(size, mostPixels);
    if (bytes[24] < 8 && bytes[28] === 1)
      throw new Error("it is interlaced at under 8 bits. Save it without interlacing");
    const { chunks, compressed } = pixelChunks(bytes, view);
    // Eight bytes a pixel at the most, and a few for each row.
    await checkInflatedSize(compressed, 8 * (size.width + 1) * size.height);
    const { decode } = await import("fast-png");
    return toRgba(decode(concat([bytes.subarray(0, 8), ...chunks])));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw badFile(
      `The PNG cannot be read: ${error instanceof RangeError ? "it is cut short" : (error as Error).message}.`,
    );
  }
}

/** The chunks that make the picture. Others, such as a colour profile, might inflate to any size. */
function pixelChunks(bytes: Uint8Array, view: DataView): { chunks: Uint8Array[]; compressed: Uint8Array } {
  const [chunks, data]: Uint8Array[][] = [[], []];
  for (let at = 8, type = ""; type !== "IEND"; ) {
    const end = at + 12 + view.getUint32(at);
    type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    if (at === 8 ? type === "IHDR" : /PLTE|tRNS|IDAT|IEND/.test(type)) chunks.push(bytes.subarray(at, end));
    if (type === "IDAT") data.push(bytes.subarray(at + 8, end - 4));
    at = end;
  }
  return { chunks, compressed: concat(data) };
}

/** The decoder would hold all that a small file inflates to, whatever size its header declares. */
async function checkInflatedSize(compressed: Uint8Array, most: number): Promise<void> {
  const { Unzlib } = await import("fflate");
  let size = 0;
  const inflater = new Unzlib((piece) => {
    size += piece.length;
  });
  for (let at = 0; at < compressed.length; at += 1024) {
    inflater.push(compressed.subarray(at, at + 1024));
    if (size > most) throw new Error("it holds more pixels than it declares");
  }
}

function toRgba({ width, height, data, depth, channels, palette, transparency }: DecodedPng): Pixels {
  if (channels === 4 && depth === 8) return { width, height, data };
  const rgba = new Uint8Array(4 * width * height);
  const rowBytes = Math.ceil((width * depth) / 8);
  const most = 2 ** depth - 1;
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++, to += 4) {
      const at = (y * width + x) * channels;
      const bit = x * depth;
      const first = depth < 8 ? (data[y * rowBytes + (bit >> 3)] >> (8 - depth - (bit & 7))) & most : data[at];
      let isKeyed = transparency !== undefined;
      for (let channel = 0; channel < 3; channel++) {
        const sample = channels < 3 ? first : data[at + channel];
        rgba[to + channel] = palette && channels === 1 ? palette[first][channel] : (255 * sample) / most;
        isKeyed &&= sample === transparency?.[channels < 3 ? 0 : channel];
      }
      if (channels % 2 === 0) rgba[to + 3] = (255 * data[at + channels - 1]) / most;
      else rgba[to + 3] = isKeyed ? 0 : (palette?.[first]?.[3] ?? 255);
    }
  }
  return { width, height, data: rgba };
}
