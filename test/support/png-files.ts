// Writes PNGs of every colour type, depth and filter, interlaced or not, which no encoder that we use can.
import { crc32, deflateSync } from "node:zlib";

export const CHANNELS = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };

/** The pass that each pixel of a tile of 8×8 belongs to, as the specification draws it. */
const PASSES = ["16462646", "77777777", "56565656", "77777777", "36463646", "77777777", "56565656", "77777777"];

function chunk(type, body) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), Buffer.from(body), Buffer.alloc(4)]);
  bytes.writeUInt32BE(body.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** A file around `inflated`, whether or not that fits the header. `chunks` has the bodies of others, by their types. */
export function pngOf({ width, height, depth = 8, colourType = 0, interlaced = false, chunks = {} }, inflated) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, colourType, 0, 0, Number(interlaced)]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const all = { IHDR: header, ...chunks, IDAT: deflateSync(inflated), IEND: [] };
  const signature = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
  return Buffer.concat([signature, ...Object.entries(all).map(([type, body]) => chunk(type, body))]);
}

/** `lineOf` is given the columns of a scanline and its row, and gives its filter and its bytes. */
export function pngOfLines(format, lineOf) {
  const columns = [...Array(format.width).keys()];
  const lines = [];
  for (const pass of format.interlaced ? "1234567" : [undefined]) {
    const inPass = PASSES.map((row) => columns.filter((x) => !pass || row[x % 8] === pass));
    for (let y = 0; y < format.height; y++) if (inPass[y % 8].length > 0) lines.push(lineOf(inPass[y % 8], y));
  }
  return pngOf(format, Buffer.concat(lines));
}
