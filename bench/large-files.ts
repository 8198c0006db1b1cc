// Files to upload. Each reaches a different one of the Worker's limits.
import { encode } from "fast-png";
import { generateMaze, toText } from "mazewright";
import type { Ceilings } from "./plans.ts";

export interface Upload {
  body: string | Uint8Array;
  query?: Record<string, string>;
}

export function mazeFiles({ MAX_CELLS, MAX_BODY, MAX_PIXELS }: Ceilings): Record<string, Upload> {
  const size = Math.floor(Math.sqrt(MAX_CELLS));
  const drawn = (cell: (x: number, y: number) => string, separator = ""): string => {
    const at = (x: number, y: number): string => (x + y === 0 ? "S" : x + y === 2 * size - 2 ? "G" : cell(x, y));
    const row = (_: unknown, y: number): string => Array.from({ length: size }, (_, x) => at(x, y)).join(separator);
    return `${Array.from({ length: size }, row).join("\n")}\n`;
  };
  const room = drawn(() => ".");
  const stored = (options: object): Upload => ({ body: JSON.stringify(generateMaze({ size, seed: 1, ...options })) });
  const inPosts = generateMaze({ size: Math.floor(Math.sqrt(MAX_BODY / 8)) - 1, seed: 1 });
  return {
    "rough terrain": {
      body: drawn((x, y) => String(1 + ((x * x + 3 * y * y + x * y) % 9)), ","),
      query: { terrain: "numbers" },
    },
    "stored form": stored({}),
    "stored hexagons": stored({ shape: "hex", algo: "prim" }),
    "stored weave": stored({ weave: 1 }),
    "stored labyrinth": stored({ algo: "unicursal" }),
    "an open room": { body: room },
    "all goals": { body: drawn(() => "G") },
    "goals between walls": { body: drawn((x, y) => (x % 2 && y % 2 ? "#" : "G")) },
    "a chessboard": { body: drawn((x, y) => (y > 0 && x < size - 1 && (x + y) % 2 ? "#" : ".")) },
    "posts and walls": { body: toText(inPosts) },
    "blank lines": { body: room.padEnd(MAX_BODY, "\n") },
    ...repeated(MAX_BODY),
    ...(MAX_PIXELS > 0 && {
      "a PNG": { body: picture(MAX_PIXELS, 8) },
      "a PNG of 16 bits": { body: picture(MAX_PIXELS, 16) },
      "a PNG of a long strip": { body: strip(MAX_PIXELS) },
    }),
  };
}

/** Request bodies that are refused, but only after they have been parsed. */
export function repeated(bytes: number): Record<string, Upload> {
  const filled = (unit: string, before = "", after = ""): Upload => ({
    body: before + unit.repeat(Math.floor((bytes - before.length - after.length) / unit.length)) + after,
  });
  return {
    "short lines": filled("1\n"),
    "one line of numbers": filled("1,"),
    "JSON of empty objects": filled("{},", '{"sections":[', "{}]}"),
    "JSON of short rows": filled("[1],", "[", "[1]]"),
  };
}

/** As wide as a picture may be, with another colour at each pixel of its edges. It is refused, after it has been searched. */
function strip(pixels: number): Uint8Array {
  const width = Math.min(pixels, 2 ** 16);
  const height = Math.floor(pixels / width);
  const data = new Uint16Array(4 * width * height).fill(0xffff);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = 4 * (y * width + x);
      if (y === 0 || y === height - 1) data.set([257 * (x % 256), 257 * (x >> 8), 257 * y], at);
      else if (x % 8 < 4) data.fill(0, at, at + 3);
    }
  }
  return encode({ width, height, data, depth: 16, channels: 4 }, { zlib: { level: 9 } });
}

/** A maze in RGBA, with walls and passages of four pixels. */
function picture(pixels: number, depth: 8 | 16): Uint8Array {
  const size = Math.floor((Math.sqrt(pixels) / 4 - 3) / 2);
  const blocks = toText(generateMaze({ size, seed: 1 }), { style: "blocks" }).split("\n");
  const side = 4 * (2 * size + 3);
  const data = new (depth === 8 ? Uint8Array : Uint16Array)(4 * side * side).fill(2 ** depth - 1);
  for (let pixel = 0; pixel < side * side; pixel++) {
    const isWall = blocks[((pixel / side) >> 2) - 1]?.[((pixel % side) >> 2) - 1] === "#";
    if (isWall) data.fill(0, 4 * pixel, 4 * pixel + 3);
  }
  return encode({ width: side, height: side, data, depth, channels: 4 }, { zlib: { level: 9 } });
}
