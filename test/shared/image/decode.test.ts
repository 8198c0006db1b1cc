import { deflateSync } from "node:zlib";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { InputError } from "../../../shared/errors.ts";
import { decodePicture, isPicture } from "../../../shared/image/decode.ts";
import { Random } from "../../../shared/random.ts";
import { bmpOf, gifOf, jpegOf } from "../../support/picture-files.ts";
import { pngOf } from "../../support/png-files.ts";

const MOST = 512 * 512;

function painted(width, height, colourAt) {
  const data = Buffer.from(
    Array.from({ length: width * height }, (_, i) => [...colourAt(i % width, Math.floor(i / width)), 255]).flat(),
  );
  return { width, height, data };
}

function noise(width, height, colours) {
  const random = new Random(`noise ${width}`);
  const palette = Array.from({ length: colours }, () => [0, 0, 0].map(() => 8 * random.below(32)));
  return painted(width, height, () => palette[random.below(colours)]);
}

describe.each([
  ["GIF", 2, gifOf],
  ["GIF", 200, gifOf],
  ["BMP of 1 bit", 2, (pixels) => bmpOf(pixels, { depth: 1 })],
  ["BMP of 4 bits", 16, (pixels) => bmpOf(pixels, { depth: 4 })],
  ["BMP of 8 bits", 200, (pixels) => bmpOf(pixels, { depth: 8 })],
  ["BMP of runs", 200, (pixels) => bmpOf(pixels, { depth: 8, runs: true })],
  ["BMP of 16 bits", 200, (pixels) => bmpOf(pixels, { depth: 16 })],
  ["BMP of 24 bits", 200, bmpOf],
  ["BMP from the top down", 200, (pixels) => bmpOf(pixels, { topDown: true })],
  ["BMP of 32 bits", 200, (pixels) => bmpOf(pixels, { depth: 32, spare: 2 })],
])("a %s in %i colours", (_, colours, write) => {
  test.each([1, 7, 32, 121])("has its own pixels at a width of %i", async (width) => {
    const pixels = noise(width, 60, colours);
    const { data, ...size } = await decodePicture(write(pixels), MOST);
    expect(size).toEqual({ width, height: 60 });
    expect(Buffer.from(data).equals(pixels.data)).toBe(true);
  });
});

// The stored picture is "012/345", in blocks of 8 pixels. The EXIF standard says where its first row and column are shown.
test.each([
  [undefined, "012/345"],
  [1, "012/345"],
  [2, "210/543"],
  [3, "543/210"],
  [4, "345/012"],
  [5, "03/14/25"],
  [6, "30/41/52"],
  [7, "52/41/30"],
  [8, "25/14/03"],
])("a JPEG with the orientation %s is shown as %s", async (orientation, shown) => {
  const stored = painted(24, 16, (x, y) => Array(3).fill(50 * ((x >> 3) + 3 * (y >> 3))));
  const { width, height, data } = await decodePicture(jpegOf(stored, orientation), MOST);
  const rowAt = (y) =>
    Array.from({ length: width / 8 }, (_, x) => Math.round(data[4 * 8 * (y * width + x)] / 50)).join("");
  expect(Array.from({ length: height / 8 }, (_, y) => rowAt(y)).join("/")).toBe(shown);
});

const sample = noise(20, 12, 9);

describe.each([
  ["PNG", PNG.sync.write(sample)],
  ["JPEG", jpegOf(sample)],
  ["GIF", gifOf(sample)],
  ["BMP", bmpOf(sample)],
  ["BMP", bmpOf(sample, { depth: 4 })],
  ["BMP", bmpOf(sample, { depth: 32 })],
  ["BMP", bmpOf(sample, { depth: 8, runs: true })],
])("a %s", (format, file) => {
  test("may have just as many pixels as the limit", async () => {
    expect((await decodePicture(file, 240)).width).toBe(20);
    await expect(decodePicture(file, 239)).rejects.toMatchObject({
      code: "too-large",
      message: expect.stringContaining("20×12"),
    });
  });

  test("that is cut short anywhere is refused, unless it has all its pixels", async () => {
    const whole = await decodePicture(file, MOST);
    for (let length = 18; length < file.length; length++) {
      const result = await decodePicture(file.subarray(0, length), MOST).catch((error) => error);
      if (result instanceof InputError)
        expect(result.message, `${length}`).toMatch(`The ${format} cannot be read: it is cut short`);
      else expect(result, `${length}`).toEqual(whole);
    }
  });

  test("with damaged bytes gives pixels or an InputError", async () => {
    const random = new Random(format);
    for (let run = 0; run < 200; run++) {
      const damaged = Buffer.from(file);
      for (let i = 0; i < 3; i++) damaged[random.below(file.length)] = random.below(256);
      const result = await decodePicture(damaged, MOST).catch((error) => error);
      if (!(result instanceof InputError)) expect(result.data).toHaveLength(4 * result.width * result.height);
    }
  });
});

const grey = { width: 4, height: 4 };
const scans = Buffer.from("ffda000801010000003f00".repeat(101), "hex");

test.each([
  ["an animated GIF", gifOf(sample, 2), "bad-file", "This GIF is animated"],
  [
    "an animated PNG",
    pngOf({ ...grey, chunks: { acTL: [0, 0, 0, 2, 0, 0, 0, 0] } }, Buffer.alloc(20)),
    "bad-file",
    "This PNG is animated",
  ],
  [
    "a PNG with far more data than pixels",
    pngOf(grey, Buffer.alloc(2 ** 20)),
    "bad-file",
    "more pixels than its header",
  ],
  [
    "a PNG of too many bytes",
    pngOf({ width: 512, height: 257, depth: 16, colourType: 6 }, Buffer.alloc(1)),
    "too-large",
    "count of bytes",
  ],
  ["a JPEG of too many bytes", jpegOf({ width: 512, height: 512, data: Buffer.alloc(4 * MOST) }), "too-large", "4 MB"],
  ["a JPEG of too many scans", Buffer.concat([jpegOf(sample), scans]), "too-large", "count of scans"],
  [
    "WebP",
    Buffer.from("RIFF\x10\0\0\0WEBPVP8 "),
    "bad-file",
    "is a WebP picture. A picture must be a PNG, JPEG, GIF or BMP.",
  ],
  ["HEIC", Buffer.from("\0\0\0\x18ftypheic"), "bad-file", "HEIC"],
  ["TIFF", Buffer.from("II*\0\x08\0\0\0"), "bad-file", "TIFF"],
  ["text", Buffer.from("#S.G#"), "bad-file", "no picture"],
  ["an empty file", Buffer.alloc(0), "bad-file", "empty"],
])("%s is refused", async (_, file, code, words) => {
  await expect(decodePicture(file, MOST)).rejects.toMatchObject({ code, message: expect.stringContaining(words) });
});

test("a PNG's colour profile is not unpacked", async () => {
  const iCCP = Buffer.concat([Buffer.from("cut\0\0"), deflateSync(Buffer.alloc(1000)).subarray(0, 9)]);
  expect((await decodePicture(pngOf({ ...grey, chunks: { iCCP } }, Buffer.alloc(20)), MOST)).data).toHaveLength(64);
});

test("text that begins with BM is no picture", () => {
  expect(isPicture(Buffer.from("BMX track\n#####\n#S.G#\n#####"))).toBe(false);
});
