import { type DecodedPng, decode as decodePng } from "fast-png";
import { strToU8, Unzlib, unzlibSync, zlibSync } from "fflate";
import { imageSize } from "image-size";
import { concat } from "../../arrays.ts";
import { checkCeiling } from "../../errors.ts";
import { animated, checkSize, type Rgba, type Size } from "./limits.ts";

/** Where the header's fields are in the file. */
const [WIDTH, HEIGHT, DEPTH, COLOUR_TYPE, INTERLACING, HEADER_END] = [16, 20, 24, 25, 28, 33];
const INDEXED = 3;
const CHANNELS: Record<number, number> = { 0: 1, 2: 3, [INDEXED]: 1, 4: 2, 6: 4 };

/** The pixels that are stored together: `[left, top, step across, step down]`. An interlaced file has seven such sets. */
const WHOLE = [0, 0, 1, 1];
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

/** Data is inflated this many bytes at a time, which keeps the inflater's buffer small. */
const PIECE = 1024;

interface Pass extends Size {
  layout: number[];
  /** Of its rows, once they are inflated. */
  length: number;
}

export function decode(bytes: Uint8Array, mostPixels: number): Rgba {
  const { width, height } = imageSize(bytes);
  checkSize({ width, height }, mostPixels);
  const bits = bytes[DEPTH] * CHANNELS[bytes[COLOUR_TYPE]];
  if (!bits) throw new Error("its header names no known kind of colour");
  const unpacked = (width * height * bits) / 8;
  checkCeiling(`The count of bytes in this ${width}×${height} picture of 16-bit colour`, unpacked, 4 * mostPixels);

  const passes = passesOf({ width, height }, bits, bytes[INTERLACING] === 1 ? ADAM7 : [WHOLE]);
  const { compressed, palette, transparency } = readChunks(bytes);
  checkInflatedLength(compressed, passes);
  const header = Uint8Array.from(bytes.subarray(0, HEADER_END));
  const colours = { palette: bytes[COLOUR_TYPE] === INDEXED ? palette : undefined, transparency };

  if (bytes[INTERLACING] !== 1 || bits >= 8) {
    const png = decodePng(fileOf(header, compressed));
    if (png.channels === 4 && png.depth === 8) return { width, height, data: png.data as Uint8Array };
    return paint(blank({ width, height }), png, WHOLE, colours);
  }
  // fast-png 8 scrambles an interlaced file of under 8 bits a pixel, so it gets each pass as a file of its own.
  const pixels = blank({ width, height });
  let rows = unzlibSync(compressed);
  header[INTERLACING] = 0;
  for (const pass of passes) {
    new DataView(header.buffer).setUint32(WIDTH, pass.width);
    new DataView(header.buffer).setUint32(HEIGHT, pass.height);
    paint(
      pixels,
      decodePng(fileOf(header, zlibSync(rows.subarray(0, pass.length), { level: 0 }))),
      pass.layout,
      colours,
    );
    rows = rows.subarray(pass.length);
  }
  return pixels;
}

const blank = ({ width, height }: Size): Rgba => ({ width, height, data: new Uint8Array(4 * width * height) });

function passesOf(size: Size, bits: number, layouts: number[][]): Pass[] {
  return layouts.flatMap((layout) => {
    const [left, top, across, down] = layout;
    const [width, height] = [Math.ceil((size.width - left) / across), Math.ceil((size.height - top) / down)];
    return width > 0 && height > 0
      ? [{ layout, width, height, length: height * (1 + Math.ceil((width * bits) / 8)) }]
      : [];
  });
}

interface Colours {
  palette: Uint8Array | undefined;
  /** The alpha of each colour of the palette, or else the one colour that is clear, in two bytes a channel. */
  transparency: Uint8Array;
}

/** The other chunks are kept from fast-png, which would inflate a colour profile of any size. */
function readChunks(bytes: Uint8Array): Colours & { compressed: Uint8Array } {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const data: Uint8Array[] = [];
  let [palette, transparency]: Uint8Array[] = [new Uint8Array(), new Uint8Array()];
  for (let at = HEADER_END, type = ""; type !== "IEND"; ) {
    if (at + 8 > bytes.length) throw new Error("its end is missing");
    const body = bytes.subarray(at + 8, at + 8 + view.getUint32(at));
    type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    if (type === "acTL" && view.getUint32(at + 8) > 1) throw animated("PNG");
    if (type === "IDAT") data.push(body);
    if (type === "PLTE") palette = body;
    if (type === "tRNS") transparency = body;
    at += 12 + body.length;
  }
  return { compressed: concat(data), palette, transparency };
}

/** fast-png inflates all that it is given, whatever the header says, and fills what is missing with black. */
function checkInflatedLength(compressed: Uint8Array, passes: Pass[]): void {
  const SPARE = 65_536;
  let missing = passes.reduce((sum, { length }) => sum + length, 0);
  const inflater = new Unzlib((piece) => {
    missing -= piece.length;
    if (missing < -SPARE) throw new Error("it holds more pixels than its header says");
  });
  for (let at = 0; at < compressed.length; at += PIECE) {
    inflater.push(compressed.subarray(at, at + PIECE), at + PIECE >= compressed.length);
  }
  if (missing > 0) throw new Error("its last rows are missing");
}

/** The checksums are left as zeros: fast-png does not read them. */
function fileOf(header: Uint8Array, compressed: Uint8Array): Uint8Array {
  const chunks = [header];
  for (let at = 0; at < compressed.length; at += PIECE) {
    const body = compressed.subarray(at, at + PIECE);
    chunks.push(Uint8Array.of(0, 0, body.length >> 8, body.length), strToU8("IDAT"), body, new Uint8Array(4));
  }
  return concat([...chunks, strToU8("\0\0\0\0IEND\0\0\0\0")]);
}

/** fast-png gives the samples as they are stored. This writes them as RGBA. */
function paint(pixels: Rgba, png: DecodedPng, layout: number[], { palette, transparency }: Colours): Rgba {
  const { width, height, data, depth, channels } = png;
  const [left, top, across, down] = layout;
  const rgba = pixels.data;
  const most = 2 ** depth - 1;
  const rowLength = data.length / height;
  const sampleAt = (row: number, i: number): number =>
    depth >= 8 ? data[row + i] : (data[row + ((i * depth) >> 3)] >> (8 - depth - ((i * depth) & 7))) & most;
  for (let y = 0, row = 0; y < height; y++, row += rowLength) {
    for (let x = 0, to = 4 * ((top + y * down) * pixels.width + left); x < width; x++, to += 4 * across) {
      if (palette) {
        const index = sampleAt(row, x);
        if (3 * index + 3 > palette.length) throw new Error("a pixel's colour is not in its palette");
        for (let channel = 0; channel < 3; channel++) rgba[to + channel] = palette[3 * index + channel];
        rgba[to + 3] = index < transparency.length ? transparency[index] : 255;
        continue;
      }
      let isClear = transparency.length >= 2 * channels;
      for (let channel = 0; channel < 3; channel++) {
        const stored = channels < 3 ? 0 : channel;
        const sample = sampleAt(row, x * channels + stored);
        rgba[to + channel] = (255 * sample) / most;
        isClear &&= sample === 256 * transparency[2 * stored] + transparency[2 * stored + 1];
      }
      if (channels % 2 === 0) rgba[to + 3] = (255 * sampleAt(row, (x + 1) * channels - 1)) / most;
      else rgba[to + 3] = isClear ? 0 : 255;
    }
  }
  return pixels;
}
