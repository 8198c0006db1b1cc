// Writes pixels as JPEG, GIF and BMP files.
import jpeg from "jpeg-js";
import omggif from "omggif";
import { toPng } from "../../shared/export/index.ts";
import { readPng } from "./pictures.ts";

export function jpegOf({ width, height, data }, orientation = undefined) {
  const exif = `4578696600004d4d002a00000008000101120003000000010${String(orientation).padStart(3, "0")}000000000000`;
  const exifBuffer = orientation && Buffer.from(exif, "hex");
  return jpeg.encode({ width, height, data, exifBuffer }, 95).data;
}

/** The colours as 0xRRGGBB, and each pixel's place among them. */
function indexed({ width, height, data }) {
  const colours = Array.from({ length: width * height }, (_, i) =>
    Buffer.from(data.subarray(4 * i, 4 * i + 3)).readUIntBE(0, 3),
  );
  const palette = [...new Set(colours)];
  return { palette, indices: colours.map((colour) => palette.indexOf(colour)) };
}

export function gifOf(pixels, frames = 1) {
  const { width, height } = pixels;
  const { palette, indices } = indexed(pixels);
  const file = Buffer.alloc(1000 + 2 * frames * indices.length);
  const length = 2 ** Math.ceil(Math.log2(Math.max(2, palette.length)));
  const writer = new omggif.GifWriter(file, width, height, {
    palette: Array.from({ length }, (_, i) => palette[i] ?? 0),
  });
  for (let frame = 0; frame < frames; frame++) writer.addFrame(0, 0, width, height, indices);
  return file.subarray(0, writer.end());
}

/** `spare` is a count of bytes after the last row, as Photoshop writes. `runs` compresses a file of 8 bits. */
export function bmpOf(pixels, { depth = 24, topDown = false, runs = false, spare = 0 } = {}) {
  const { width, height } = pixels;
  const { palette, indices } = indexed(pixels);
  const bytesOf = (value, length) => Array.from({ length }, (_, i) => (value >> (8 * i)) & 255);
  const fiveBits = (rgb) => ((rgb >> 19) << 10) | (((rgb >> 11) & 31) << 5) | ((rgb >> 3) & 31);
  const rows = Array.from({ length: height }, (_, y) => {
    const row = indices.slice(y * width, (y + 1) * width);
    if (runs) return Buffer.from([...row.flatMap((index) => [1, index]), 0, y === 0 ? 1 : 0]);
    const bytes = Buffer.alloc(4 * Math.ceil((width * depth) / 32));
    for (const [x, index] of row.entries()) {
      if (depth <= 8) bytes[(x * depth) >> 3] |= index << (8 - depth - ((x * depth) & 7));
      else bytes.set(bytesOf(depth === 16 ? fiveBits(palette[index]) : palette[index], depth / 8), (x * depth) / 8);
    }
    return bytes;
  });
  const table = depth <= 8 ? palette : [];
  const body = Buffer.concat([...(topDown ? rows : rows.reverse()), Buffer.alloc(spare)]);
  const offset = 54 + 4 * table.length;
  const info = [
    40,
    width,
    topDown ? -height : height,
    1 + (depth << 16),
    Number(runs),
    body.length,
    0,
    0,
    table.length,
    0,
  ];
  const header = [offset + body.length, 0, offset, ...info, ...table].flatMap((word) => bytesOf(word, 4));
  return Buffer.concat([Buffer.from("BM"), Buffer.from(header), body]);
}

export const FORMATS = ["png", "jpg", "gif", "bmp"];

/** Our own drawing of a maze, saved in one of `FORMATS`. */
export async function pictureOf(maze, format) {
  const png = await toPng(maze, { cellSize: 24 });
  return format === "png" ? Buffer.from(png) : { jpg: jpegOf, gif: gifOf, bmp: bmpOf }[format](readPng(png));
}

/** A point in each of the rooms of `closedRooms`. */
export const ROOMS = { start: "30,30", goal: "70,30" };

/** A BMP of two rooms with no way between them, and no gap or mark. */
export function closedRooms() {
  const [width, height] = [104, 64];
  const data = Buffer.alloc(4 * width * height, 255);
  for (let y = 10; y < 54; y++) {
    for (let x = 10; x < 94; x++) if ((x - 10) % 40 < 4 || (y - 10) % 40 < 4) data.set([0, 0, 0], 4 * (y * width + x));
  }
  return bmpOf({ width, height, data });
}
