// Reads a picture's walls at the places that its lattice gives.
import { type Ceiling, checkSize } from "../maze/ceiling.ts";
import { Rooms } from "../maze/readers/rooms.ts";
import type { Ink } from "./ink.ts";
import type { Lattice } from "./lattice.ts";
import { removePaper } from "./outline.ts";

/** Nothing, if a cell or a wall is neither full nor empty: then the lattice is not the picture's, and no guess is made. */
export function readCells(ink: Ink, lattice: Lattice, ceiling: Ceiling): Rooms | undefined {
  const { rows, cols, across, down, wall } = lattice;
  checkSize(lattice, ceiling);
  const passage = Math.min(across, down) - wall;
  // A line may lie a little way from where the lattice has it.
  const play = passage < 4 ? 0 : Math.max(1, passage / 10);
  const inside = Math.max(0, passage / 2 - play - 0.5);
  const reach = wall > 0 ? wall / 2 + play - 0.5 : 0;
  // A line across a cell would cover three times this.
  const specks = Math.min(0.04, 1 / (6 * inside + 3));
  const xOf = (x: number): number => wall / 2 + x * across;
  const yOf = (y: number): number => wall / 2 + y * down;

  const rooms = new Rooms(lattice);
  const isSolid = new Uint8Array(rows * cols);
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < cols; x++) {
      const share = coverOf(ink, xOf(x + 0.5), yOf(y + 0.5), inside, inside);
      if (share > specks && share < 0.9) return undefined;
      isSolid[y * cols + x] = Math.round(share);
      if (share > 0.5) rooms.remove(x, y);
    }
  }

  const solidAt = (x: number, y: number): number =>
    x >= 0 && x < cols && y >= 0 && y < rows ? isSolid[y * cols + x] : 0;
  const spots = [-0.3 * passage, 0, 0.3 * passage];
  for (let y = 0; y <= rows; y++) {
    for (let x = 0; x <= cols; x++) {
      if (solidAt(x, y)) continue;
      if (x < cols && !solidAt(x, y - 1)) {
        const drawn = spots.filter((spot) => coverOf(ink, xOf(x + 0.5) + spot, yOf(y), 0, reach) > 0).length;
        if (drawn === 0) rooms.openAbove(x, y);
        else if (drawn < spots.length) return undefined;
      }
      if (y < rows && !solidAt(x - 1, y)) {
        const drawn = spots.filter((spot) => coverOf(ink, xOf(x), yOf(y + 0.5) + spot, reach, 0) > 0).length;
        if (drawn === 0) rooms.openLeftOf(x, y);
        else if (drawn < spots.length) return undefined;
      }
    }
  }
  if (!isSolid.includes(0)) return undefined;
  if (!isSolid.includes(1)) removePaper(rooms);
  return rooms;
}

/** The share of wall in a box around a point. What is beyond the picture is paper. */
function coverOf({ width, height, bits }: Ink, x: number, y: number, halfWidth: number, halfHeight: number): number {
  const [left, right] = [Math.floor(x - halfWidth + 1e-6), Math.floor(x + halfWidth + 1e-6)];
  const [top, bottom] = [Math.floor(y - halfHeight + 1e-6), Math.floor(y + halfHeight + 1e-6)];
  let count = 0;
  for (let row = Math.max(top, 0); row <= bottom && row < height; row++) {
    for (let column = Math.max(left, 0); column <= right && column < width; column++)
      count += bits[row * width + column];
  }
  return count / ((right - left + 1) * (bottom - top + 1));
}
