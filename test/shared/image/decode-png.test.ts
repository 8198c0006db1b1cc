import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { decodePicture } from "../../../shared/image/decode.ts";
import { Random } from "../../../shared/random.ts";
import { CHANNELS, pngOf, pngOfLines } from "../../support/png-files.ts";

const MOST = 2048 * 2048;
const DEPTHS = { 0: [1, 2, 4, 8, 16], 2: [8, 16], 3: [1, 2, 4, 8], 4: [8, 16], 6: [8, 16] };
const kinds = Object.entries(DEPTHS).flatMap(([type, depths]) =>
  depths.flatMap((depth) => [false, true].map((interlaced) => ({ colourType: Number(type), depth, interlaced }))),
);

const random = new Random("png");
const bytesOf = (length, below = 256) => Array.from({ length }, () => random.below(below));

/** pngjs rounds 16 bits to 8 where we cut them, and blackens what is clear. */
async function expectAsPngjs(file, depth) {
  const ours = await decodePicture(file, MOST);
  const { width, height, data } = PNG.sync.read(file);
  expect([ours.width, ours.height, ours.data.length]).toEqual([width, height, data.length]);
  const isHidden = (i) => i % 4 < 3 && data[i | 3] === 0;
  expect(data.findIndex((byte, i) => !isHidden(i) && Math.abs(byte - ours.data[i]) > (depth === 16 ? 1 : 0))).toBe(-1);
  return ours.data;
}

describe.each(kinds)("a PNG of %o", (kind) => {
  const { colourType, depth } = kind;
  const lengthOf = (columns) => Math.ceil((columns.length * CHANNELS[colourType] * depth) / 8);

  test("has the pixels that pngjs finds, at any size and with every filter", async () => {
    const chunks = colourType === 3 ? { PLTE: bytesOf(3 * 2 ** depth), tRNS: bytesOf(2 ** depth - 1) } : {};
    for (const width of [1, 2, 3, 5, 8, 9, 150]) {
      for (const height of [1, 2, 5, 9, 70]) {
        const lineOf = (columns) => Buffer.from([random.below(5), ...bytesOf(lengthOf(columns))]);
        await expectAsPngjs(pngOfLines({ ...kind, width, height, chunks }, lineOf), depth);
      }
    }
  });

  if (colourType !== 0 && colourType !== 2) return;
  test("is clear where it has the colour that it names", async () => {
    const tRNS = colourType === 0 ? [0, 1] : [0, 1, 0, 0, 0, 1];
    const lineOf = (columns) => Buffer.from([0, ...bytesOf(lengthOf(columns), 2)]);
    const data = await expectAsPngjs(pngOfLines({ ...kind, width: 40, height: 40, chunks: { tRNS } }, lineOf), depth);
    expect(new Set(data.filter((_, i) => i % 4 === 3))).toEqual(new Set([0, 255]));
  });
});

const size = { width: 4, height: 4 };

test("a few bytes after the last row are passed over", async () => {
  expect((await decodePicture(pngOf(size, Buffer.alloc(25)), MOST)).data).toHaveLength(64);
});

test.each([
  ["too many pixels", pngOf({ width: 2049, height: 2048 }, Buffer.alloc(1)), "too-large", "4,194,304"],
  ["a long row", pngOf({ width: 65_537, height: 1 }, Buffer.alloc(1)), "too-large", "65,536"],
  ["a long column", pngOf({ width: 1, height: MOST }, Buffer.alloc(1)), "too-large", "longer side"],
  ["no pixels", pngOf({ width: 0, height: 4 }, Buffer.alloc(4)), "bad-file", "no pixels"],
  ["too few rows", pngOf(size, Buffer.alloc(19)), "bad-file", "cut short"],
  ["an unknown filter", pngOf(size, Buffer.alloc(20, 5)), "bad-file", "filter: 5"],
  ["an unknown depth", pngOf({ ...size, depth: 3 }, Buffer.alloc(12)), "bad-file", "bit depth: 3"],
  ["an unknown interlacing", pngOf({ ...size, interlaced: 2 }, Buffer.alloc(20)), "bad-file", "Interlace method 2"],
  ["no palette", pngOf({ ...size, colourType: 3 }, Buffer.alloc(20)), "bad-file", "palette"],
])("a PNG with %s is refused", async (_, file, code, words) => {
  await expect(decodePicture(file, MOST)).rejects.toMatchObject({ code, message: expect.stringContaining(words) });
});
