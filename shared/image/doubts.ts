// Refuses pictures that fit a lattice, and yet may show another maze than the one that was read.
import { ambiguousFile, badFile } from "../errors.ts";
import { hasSide } from "../maze/model/sides.ts";
import { DOWN, LEFT, RIGHT, UP } from "../maze/model/topology/square.ts";
import type { ThinWallDraft } from "../maze/reading/drafts.ts";
import { refuseOtherWalls, SECOND_COLOUR } from "./cells.ts";
import type { Ink } from "./ink.ts";
import type { Lattice } from "./lattice.ts";

/** In pixels. In a narrower passage, the soft edges of walls and marks leave no sure paper between them. */
const NARROWEST_PROBED = 16;

export function refuseDoubtful(ink: Ink, lattice: Lattice, rooms: ThinWallDraft): void {
  if (ink.fades) throw badFile("The walls of this picture fade from one colour to another. Draw them in one colour.");
  if (isFramed(ink)) {
    throw ambiguousFile(
      "The outermost line of this picture may be a frame around the maze, or the maze's own border. Crop a frame off, or draw the two gaps in a border.",
    );
  }
  refuseOtherWalls(ink, lattice, rooms);
  if (!hasInnerWall(rooms)) {
    if (hasLinesInCells(ink, lattice, rooms)) throw ambiguousFile(SECOND_COLOUR);
  } else if (lattice.wall >= 1 && isStretched(rooms) && !hasCellSizedMark(ink, lattice, rooms)) {
    throw ambiguousFile(
      "The cells of this picture may be oblong, or each may be several square ones. Scale it so that its cells are square.",
    );
  }
}

const upTo = (count: number): number[] => [...Array(count).keys()];

function hasInnerWall({ size: { cols }, open }: ThinWallDraft): boolean {
  return open.some(
    (sides, cell) => (cell >= cols && !hasSide(sides, UP)) || (cell % cols > 0 && !hasSide(sides, LEFT)),
  );
}

/** Whether walls lie and end only on every second line of the lattice, or every third, and so on, along one axis. */
function isStretched({ size: { rows, cols }, open }: ThinWallDraft): boolean {
  const skipsLines = (lines: number, gap: number, length: number, step: number, back: number, flanks: number) => {
    const isUsed = (line: number): boolean =>
      upTo(length).some((i) => {
        const cell = line * gap + i * step;
        return !hasSide(open[cell], back) || (open[cell] ^ open[cell - gap]) & flanks;
      });
    const used = upTo(lines).slice(1).filter(isUsed);
    return used.reduce(greatestCommonDivisor, lines) > 1;
  };
  return (
    skipsLines(rows, cols, cols, 1, UP, (1 << LEFT) | (1 << RIGHT)) ||
    skipsLines(cols, 1, rows, cols, LEFT, (1 << UP) | (1 << DOWN))
  );
}

/** A dot that fills the middle of one cell, and spills into no other, shows that the cells are the right size. */
function hasCellSizedMark({ isPaper }: Ink, { cols, across, down, wall }: Lattice, { open }: ThinWallDraft): boolean {
  return open.some((sides, cell) => {
    const isBare = (dx: number, dy: number): boolean =>
      isPaper(wall / 2 + ((cell % cols) + 0.5 + dx) * across, wall / 2 + (Math.floor(cell / cols) + 0.5 + dy) * down);
    return [-1, 1].every(
      (sign) =>
        !isBare(0.18 * sign, 0.18) &&
        !isBare(0.18 * sign, -0.18) &&
        (!hasSide(sides, sign < 0 ? UP : DOWN) || isBare(0.25, 0.5 * sign) || isBare(-0.25, 0.5 * sign)) &&
        (!hasSide(sides, sign < 0 ? LEFT : RIGHT) || isBare(0.5 * sign, 0.25) || isBare(0.5 * sign, -0.25)),
    );
  });
}

function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

/** A mark fills the middle of its cell, and a solution keeps to it. What else runs up to a wall may be a finer maze. */
function hasLinesInCells({ isPaper }: Ink, { cols, across, down, wall }: Lattice, { open }: ThinWallDraft): boolean {
  const passage = Math.min(across, down) - wall;
  if (passage < NARROWEST_PROBED) return false;
  const reach = Math.floor(0.4 * passage);
  const middle = [-0.1, -0.04, 0.04, 0.1].map((share) => share * passage);
  return open.some((sides, cell) => {
    const [x, y] = [wall / 2 + ((cell % cols) + 0.5) * across, wall / 2 + (Math.floor(cell / cols) + 0.5) * down];
    if (middle.every((dx) => middle.every((dy) => !isPaper(x + dx, y + dy)))) return false;
    return upTo(2 * reach).some(
      (i) =>
        (!hasSide(sides, UP) && !isPaper(x - reach + i, y - reach)) ||
        (!hasSide(sides, DOWN) && !isPaper(x - reach + i, y + reach)) ||
        (!hasSide(sides, LEFT) && !isPaper(x - reach, y - reach + i)) ||
        (!hasSide(sides, RIGHT) && !isPaper(x + reach, y - reach + i)),
    );
  });
}

/** Whether an unbroken rectangle stands clear around another, which is mostly wall. */
function isFramed({ width, height, bits }: Ink): boolean {
  const box = { left: 0, top: 0, right: width, bottom: height };
  const shareOf = (first: number, step: number, length: number): number =>
    upTo(length).reduce((sum, i) => sum + bits[first + i * step], 0) / length;
  const row = (y: number): number => shareOf(y * width + box.left, 1, box.right - box.left);
  const column = (x: number): number => shareOf(box.top * width + x, width, box.bottom - box.top);
  const sides = [
    { share: () => row(box.top), peel: () => box.top++ },
    { share: () => row(box.bottom - 1), peel: () => box.bottom-- },
    { share: () => column(box.left), peel: () => box.left++ },
    { share: () => column(box.right - 1), peel: () => box.right-- },
  ];
  const hasRoom = (): boolean => box.right - box.left > 2 && box.bottom - box.top > 2;
  /** Peels off the lines that have this share of wall, and tells whether every side had one. */
  const peelAll = (wanted: number): boolean =>
    sides.every(({ share, peel }) => {
      if (!hasRoom() || share() !== wanted) return false;
      while (hasRoom() && share() === wanted) peel();
      return true;
    });
  if (!peelAll(1) || !peelAll(0) || !sides.every(({ share }) => share() >= 0.45)) return false;
  // A lone wall or a solid block is no maze.
  return upTo(box.bottom - box.top).some((y) => row(box.top + y) < 0.9);
}
