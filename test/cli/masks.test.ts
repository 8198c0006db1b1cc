import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { crc32, deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { generateMaze, solveMaze, toSvg } from "../../shared/index.ts";
import { kebab } from "../../shared/words.ts";
import { expectBadInput, mazewright, scratchFolder } from "../support/command-line.ts";
import { SHAPED } from "../support/masks.ts";
import { bmpOf, gifOf, jpegOf } from "../support/picture-files.ts";
import { readPng } from "../support/pictures.ts";

const MASK = "X.../...X";
/** A picture of `MASK` is traced at 48 cells on its longer side. */
const TRACED = MASK.split("/")
  .flatMap((row) => Array(12).fill(row.replace(/./g, (place) => place.repeat(12))))
  .join("/");
const stored = (options) => `${JSON.stringify(generateMaze({ ...options, seed: 1 }))}\n`;
const withMaskFile = (input, flags = "") => mazewright(`maze --seed 1 --format json --mask-file -${flags}`, { input });

const words = (...numbers) => Buffer.from(numbers.map((each) => each.toString(16).padStart(8, "0")).join(""), "hex");

function chunk(name, data) {
  const body = Buffer.concat([Buffer.from(name), data]);
  return Buffer.concat([words(data.length), body, words(crc32(body))]);
}

/** A mask as a PNG, written without the library that reads it. The pixels `cell`, `none` and `other` and the chunks are hex. */
function png(mask, { depth = 8, colorType = 0, cell = "00", none = "ff", other = "", chunks = {} } = {}) {
  const rows = mask.split("/");
  const pixels = rows
    .map((row) => `00${row.replaceAll(".", cell).replaceAll("X", none).replaceAll("y", other)}`)
    .join("");
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", Buffer.from([...words(rows[0].length, rows.length), depth, colorType, 0, 0, 0])),
    ...Object.entries<string>(chunks).map(([name, data]) => chunk(name, Buffer.from(data, "hex"))),
    chunk("IDAT", deflateSync(Buffer.from(pixels, "hex"))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

test.each(SHAPED)("%j gives what the library does", async (options) => {
  const flags = Object.entries({ ...options, seed: 1 }).flatMap(([name, value]) => [`--${kebab(name)}`, `${value}`]);
  const maze = generateMaze({ ...options, seed: 1 });
  expect((await mazewright(["maze", ...flags, "--format=svg", "--shade"])).stdout).toBe(toSvg(maze, { shade: true }));
  const { stdout } = await mazewright("maze solve - --format json", { input: stored(options) });
  expect(JSON.parse(stdout)).toEqual(solveMaze(maze));
});

test("solve lists the moves of a maze that text cannot draw", async () => {
  const { moves } = solveMaze(generateMaze({ shape: "circle", size: 4, seed: 1 }));
  expect((await mazewright("maze solve --shape circle --size 4 --seed 1")).stdout).toContain(`\n${moves.join(" ")}\n`);
  expectBadInput(await mazewright("maze --shape circle"), "square", "svg");
});

describe("--mask-file", () => {
  test("reads text as Notepad saves it", async () => {
    const path = join(scratchFolder(), "mask.txt");
    writeFileSync(path, "\ufeff# a step\r\nX... \r\n...x\r\n");
    expect((await mazewright(["maze", "--seed=1", "--format=json", "--mask-file", path])).stdout).toBe(
      stored({ mask: MASK }),
    );
  });

  test.each([
    ["grey on white", { cell: "a0" }],
    ["16-bit grey", { depth: 16, cell: "10ff", none: "f000" }],
    ["yellow on white", { colorType: 2, cell: "ffdd00", none: "ffffff" }],
    ["black on faint black", { colorType: 6, cell: "000000ff", none: "00000040" }],
    ["16-bit colour on clear", { depth: 16, colorType: 6, cell: "00000000ffffffff", none: "00000000000000ff" }],
    ["grey with alpha", { colorType: 4, cell: "20ff", none: "2000" }],
    ["a palette", { colorType: 3, cell: "01", none: "00", chunks: { PLTE: "ffffff000080" } }],
    ["a palette with clear", { colorType: 3, cell: "01", none: "00", chunks: { PLTE: "000000000000", tRNS: "00" } }],
    ["grey with a clear value", { cell: "10", none: "00", chunks: { tRNS: "0000" } }],
  ])("reads a PNG in %s as the same shape", async (_, format) => {
    expect((await withMaskFile(png(MASK, format))).stdout).toBe(stored({ mask: TRACED }));
  });

  test.each([jpegOf, gifOf, bmpOf])("reads the same shape from a file of another format (%#)", async (write) => {
    expect((await withMaskFile(write(readPng(png(TRACED))))).stdout).toBe(stored({ mask: TRACED }));
  });

  test("keeps a logo's bright parts beside its dark ones, and trims its margins", async () => {
    const [dark, bright] = ["000080", "ffdd00"];
    const logo = png("XXXXXX/XX.yyX/X..yXX/XXXXXX", { colorType: 2, cell: dark, none: "ffffff", other: bright });
    expect((await withMaskFile(logo)).stdout).toBe(stored({ mask: TRACED }));
  });

  test.each(["square", "hex", "triangle"])(
    "a picture scaled down to %s cells is made again without it",
    async (shape) => {
      const rows = MASK.split("/").flatMap((row) => Array(50).fill(row.replace(/./g, (place) => place.repeat(50))));
      const { stdout } = await withMaskFile(png(rows.join("/")), ` --shape ${shape} --size 16`);
      const { options } = JSON.parse(stdout);
      expect(options.mask.length).toBeLessThan(200);
      expect(stored(options)).toBe(stdout);
    },
  );

  const huge = Buffer.concat([png(MASK).subarray(0, 16), words(5000, 5000), png(MASK).subarray(24)]);

  test.each([
    ["a white picture", png("XX/XX"), "No shape was found"],
    ["a picture cut in its header", png(MASK).subarray(0, 12), "cut short"],
    ["a picture cut in its pixels", png(MASK).subarray(0, 50), "cut short"],
    ["a huge picture", huge, "16,777,216"],
    ["UTF-16", Buffer.from(MASK, "utf16le"), "neither UTF-8 text nor a PNG, JPEG, GIF or BMP. If it is UTF-16"],
    ["WebP", "RIFF\x10\0\0\0WEBPVP8 ", "is a WebP picture"],
    ["islands", "..X..\n..X..\n", "4 cells at 0,0 and 4 cells at 3,0"],
  ])("refuses %s", async (_, input, cause) => {
    expectBadInput(await withMaskFile(input), cause);
  });

  test("is the only mask, and is suggested for a file given as --mask", async () => {
    expectBadInput(await withMaskFile(MASK, " --mask heart"), "one mask");
    expectBadInput(await mazewright("maze --mask pictures/heart.png"), "--mask-file");
  });
});
