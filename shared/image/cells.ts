// Reads a picture's walls at the places that its lattice gives.
import { ambiguousFile } from "../errors.ts";
import { type Ceiling, checkSize } from "../maze/model/ceiling.ts";
import { hasSide } from "../maze/model/sides.ts";
import { LEFT, UP } from "../maze/model/topology/square.ts";
import { ThinWallDraft } from "../maze/reading/drafts.ts";
import type { Ink } from "./ink.ts";
import type { Lattice } from "./lattice.ts";
import { removePaper } from "./outline.ts";

/** Nothing, if a cell or a wall is neither full nor empty: then the lattice is not the picture's, and no guess is made. */
export function readCells(ink: Ink, lattice: Lattice, ceiling: Ceiling): ThinWallDraft | undefined {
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

  const rooms = new ThinWallDraft(lattice);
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

export const SECOND_COLOUR =
  "This picture has lines of a second colour between its cells, which may be walls or not. Draw the walls in one colour, and remove the other lines.";

/** Lines of another colour across some passages may be walls too. Those across all of them are squared paper. */
export function refuseOtherWalls(
  { isPaper }: Ink,
  { rows, cols, across, down, wall }: Lattice,
  { open }: ThinWallDraft,
): void {
  const spot = 0.3 * (Math.min(across, down) - wall);
  if (wall < 1 || spot < 1) return;
  let [lined, bare] = [0, 0];
  /** From a cell's centre, across its side in the direction `dx`, `dy`. */
  const look = (x: number, y: number, dx: number, dy: number): void => {
    // A solution or a mark covers the centre.
    if (!isPaper(x, y) || !isPaper(x + dx * across, y + dy * down)) return;
    const spots = [-spot, 0, spot].map((by) => isPaper(x + (dx * across) / 2 + by * dy, y + (dy * down) / 2 + by * dx));
    if (!spots.includes(true)) lined++;
    if (!spots.includes(false)) bare++;
  };
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < cols; x++) {
      const [centreX, centreY] = [wall / 2 + (x + 0.5) * across, wall / 2 + (y + 0.5) * down];
      if (x > 0 && hasSide(open[y * cols + x], LEFT)) look(centreX, centreY, -1, 0);
      if (y > 0 && hasSide(open[y * cols + x], UP)) look(centreX, centreY, 0, -1);
    }
  }
  if (lined === 0 || bare === 0) return;
  throw ambiguousFile(SECOND_COLOUR);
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
