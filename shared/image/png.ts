import { concat } from "../arrays.ts";
import type { Pixels } from "../drawing/picture.ts";
import { badFile, checkCeiling, InputError } from "../errors.ts";
import { type Layout, type Scanline, scanlinesOf } from "./scanlines.ts";

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47];

export function isPng(bytes: Uint8Array): boolean {
  return SIGNATURE.every((byte, i) => bytes[i] === byte);
}

export function checkPixels({ width, height }: Omit<Pixels, "data">, most: number): void {
  checkCeiling(`The count of pixels in this ${width}×${height} picture`, width * height, most);
  // Each row and column takes memory too, so a thin strip would take more than its pixels suggest.
  const longest = Math.max(2 ** 16, Math.floor(most / 64));
  checkCeiling(`The longer side of this ${width}×${height} picture`, Math.max(width, height), longest);
}

/** A picture of more than `mostPixels` is refused by its header, before anything is inflated. */
export async function decodePng(bytes: Uint8Array, mostPixels: number): Promise<Pixels> {
  try {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const header = readHeader(bytes, view);
    checkPixels(header, mostPixels);
    const chunks = readChunks(bytes, view);
    const { width, height } = header;
    const data = new Uint8Array(4 * width * height);
    for (const line of await scanlinesOf(chunks.compressed, header)) paintLine(data, line, header, chunks);
    return { width, height, data };
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw badFile(
      `The PNG cannot be read: ${error instanceof RangeError ? "it is cut short" : (error as Error).message}.`,
    );
  }
}

interface Header extends Layout {
  depth: number;
  channels: number;
  isIndexed: boolean;
}

const INDEXED = 3;
const COLOUR_TYPES: Record<number, { channels: number; depths: number[] } | undefined> = {
  0: { channels: 1, depths: [1, 2, 4, 8, 16] },
  2: { channels: 3, depths: [8, 16] },
  [INDEXED]: { channels: 1, depths: [1, 2, 4, 8] },
  4: { channels: 2, depths: [8, 16] },
  6: { channels: 4, depths: [8, 16] },
};

const typeAt = (bytes: Uint8Array, chunk: number): string =>
  String.fromCharCode(...bytes.subarray(chunk + 4, chunk + 8));

function readHeader(bytes: Uint8Array, view: DataView): Header {
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  const [depth, colourType, compression, filtering, interlacing] = [24, 25, 26, 27, 28].map((at) => view.getUint8(at));
  if (typeAt(bytes, 8) !== "IHDR" || compression > 0 || filtering > 0 || interlacing > 1)
    throw new Error("its header is damaged");
  if (width === 0 || height === 0) throw new Error("it has no pixels");
  const kind = COLOUR_TYPES[colourType];
  if (!kind?.depths.includes(depth)) throw new Error(`there is no colour type ${colourType} of ${depth} bits`);
  const { channels } = kind;
  const [isIndexed, isInterlaced] = [colourType === INDEXED, interlacing === 1];
  return { width, height, depth, channels, bitsPerPixel: depth * channels, isIndexed, isInterlaced };
}

interface Chunks {
  compressed: Uint8Array;
  palette: Uint8Array;
  /** The alpha of each colour of the palette, or else the one colour that is clear, in two bytes a channel. */
  transparency: Uint8Array;
}

/** The chunks that make the picture. Others, such as a colour profile, are passed over. */
function readChunks(bytes: Uint8Array, view: DataView): Chunks {
  const data: Uint8Array[] = [];
  let [palette, transparency]: Uint8Array[] = [new Uint8Array(), new Uint8Array()];
  for (let at = 8, type = ""; type !== "IEND"; ) {
    const body = bytes.subarray(at + 8, at + 8 + view.getUint32(at));
    type = typeAt(bytes, at);
    if (type === "IDAT") data.push(body);
    if (type === "PLTE") palette = body;
    if (type === "tRNS") transparency = body;
    at += 12 + body.length;
  }
  return { compressed: concat(data), palette, transparency };
}

function paintLine(rgba: Uint8Array, line: Scanline, header: Header, { palette, transparency }: Chunks): void {
  const { bytes, y, left, step } = line;
  const { width, depth, channels, isIndexed } = header;
  const most = 2 ** depth - 1;
  for (let x = left, at = 0; x < width; x += step, at += channels) {
    const to = 4 * (y * width + x);
    if (isIndexed) {
      const index = sampleAt(bytes, at, depth);
      if (3 * index + 3 > palette.length) throw new Error("a pixel's colour is not in its palette");
      for (let channel = 0; channel < 3; channel++) rgba[to + channel] = palette[3 * index + channel];
      rgba[to + 3] = index < transparency.length ? transparency[index] : 255;
      continue;
    }
    let isClear = transparency.length >= 2 * channels;
    for (let channel = 0; channel < 3; channel++) {
      const stored = channels < 3 ? 0 : channel;
      const sample = sampleAt(bytes, at + stored, depth);
      rgba[to + channel] = (255 * sample) / most;
      isClear &&= sample === sampleAt(transparency, stored, 16);
    }
    if (channels % 2 === 0) rgba[to + 3] = (255 * sampleAt(bytes, at + channels - 1, depth)) / most;
    else rgba[to + 3] = isClear ? 0 : 255;
  }
}

function sampleAt(bytes: Uint8Array, index: number, depth: number): number {
  if (depth === 8) return bytes[index];
  if (depth === 16) return (bytes[2 * index] << 8) | bytes[2 * index + 1];
  const bit = index * depth;
  return (bytes[bit >> 3] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
}
