// Files to upload. Each reaches a different one of the Worker's limits.
import { encode } from "fast-png";
import jpeg from "jpeg-js";
import { generateMaze, toText } from "mazewright";

/** A square map with the start and the goal in opposite corners. */
export function map(size: number, cell: (x: number, y: number) => string, separator = ""): string {
  const at = (x: number, y: number): string => (x + y === 0 ? "S" : x + y === 2 * size - 2 ? "G" : cell(x, y));
  const row = (_: unknown, y: number): string => Array.from({ length: size }, (_, x) => at(x, y)).join(separator);
  return `${Array.from({ length: size }, row).join("\n")}\n`;
}

/** JSON with as many objects as fit. It is refused, but only after it has been parsed. */
export function emptyObjects(bytes: number): string {
  return `{"sections":[${"{},".repeat(Math.floor(bytes / 3) - 6)}{}]}`;
}

/** As wide as a picture may be, with another colour at each pixel of its edges. It is refused, after it has been searched. */
export function strip(pixels: number): Uint8Array {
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

/** A maze in 16-bit RGBA, with walls and passages of `scale` pixels. */
function blockMaze(pixels: number, scale: number): { width: number; height: number; data: Uint16Array } {
  const size = Math.floor((Math.sqrt(pixels) / scale - 3) / 2);
  const blocks = toText(generateMaze({ size, seed: 1 }), { style: "blocks" }).split("\n");
  const side = scale * (2 * size + 3);
  const data = new Uint16Array(4 * side * side).fill(0xffff);
  for (let pixel = 0; pixel < side * side; pixel++) {
    const isWall = blocks[Math.floor(pixel / side / scale) - 1]?.[Math.floor((pixel % side) / scale) - 1] === "#";
    if (isWall) data.fill(0, 4 * pixel, 4 * pixel + 3);
  }
  return { width: side, height: side, data };
}

export function picture(pixels: number, depth: 8 | 16): Uint8Array {
  const maze = blockMaze(pixels, 4);
  const data = depth === 8 ? new Uint8Array(maze.data) : maze.data;
  return encode({ ...maze, data, depth, channels: 4 }, { zlib: { level: 9 } });
}

/** A JPEG whose colour is not reduced, which takes the most memory to unpack. */
export function photograph(pixels: number): Uint8Array {
  const maze = blockMaze(pixels, 16);
  return jpeg.encode({ ...maze, data: new Uint8Array(maze.data) }, 80).data;
}
