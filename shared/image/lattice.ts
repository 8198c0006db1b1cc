// Finds where a picture's cells are, from the edges of its walls.
import type { Size } from "../options/size.ts";
import type { Ink } from "./ink.ts";

/** Cell x spans the pixels from `wall / 2 + x × across` for `across` more, and likewise downward. */
export interface Lattice extends Size {
  across: number;
  down: number;
  /** The thickness of the lines between cells. Where each block is a cell, it is what blocks are thicker than passages. */
  wall: number;
}

/** Walls of about a passage's thickness are blocks. */
const THINNEST_BLOCK = 0.8;
const THICKEST_BLOCK = 1.7;

/** Of 1, for edges that all lie on the lattice. */
const LEAST_FIT = 0.3;

/** Nothing, if the walls are not upright and level at an even pitch. */
export function findLattice(ink: Ink): Lattice | undefined {
  const { width, height } = ink;
  const runs = { wall: new Uint32Array(width + height + 2), passage: new Uint32Array(width + height + 2) };
  const edgesAcross = scan(ink.bits, { lines: height, gap: width, length: width, step: 1 }, runs);
  const edgesDown = scan(ink.bits, { lines: width, gap: 1, length: height, step: width }, runs);
  const passage = shortest(runs.passage, 1 / 64);
  const thickness = passage && shortest(runs.wall, 1 / 8, passage > 4);
  if (!thickness || !passage) return undefined;

  // Such slivers are lines seen as passages, or what a drawn solution leaves of a passage.
  if (thickness > THICKEST_BLOCK * passage || (passage < 4 && !ink.isTwoTone)) return undefined;

  const isBlocks = thickness >= THINNEST_BLOCK * passage;
  const pitch = (thickness + passage) / (isBlocks ? 2 : 1);
  const wall = isBlocks ? Math.max(0, thickness - pitch) : thickness;
  // Lines of two thicknesses are walls and something else, such as a solution in their colour.
  const thicker = runs.wall.subarray(Math.ceil(thickness + 2.5), Math.max(0, Math.floor(pitch - 2)));
  if (!isBlocks && thicker.some((count) => count > runs.wall[Math.round(thickness)] / 2)) return undefined;
  const cols = countCells(edgesAcross, width - wall, pitch);
  const rows = countCells(edgesDown, height - wall, pitch);
  // Any picture at all is a maze of blocks of a pixel each, unless it is plainly drawn as one.
  if (!rows || !cols || (pitch < 4 && !(ink.isTwoTone && isUpright(ink)))) return undefined;
  const [across, down] = [(width - wall) / cols, (height - wall) / rows];
  const isSquare = Math.abs(across - down) <= 0.03 * pitch + 1.5 / Math.min(rows, cols);
  return isSquare ? { rows, cols, across, down, wall } : undefined;
}

/** Counts the runs along each line by their lengths, and returns how many walls begin at each place. */
function scan(
  bits: Uint8Array,
  { lines, gap, length, step }: Record<"lines" | "gap" | "length" | "step", number>,
  runs: Record<"wall" | "passage", Uint32Array>,
): Uint32Array {
  const edges = new Uint32Array(length);
  for (let line = 0; line < lines; line++) {
    let [before, since] = [0, -1];
    for (let i = 0, at = line * gap; i <= length; i++, at += step) {
      const bit = i < length ? bits[at] : 0;
      if (bit === before) continue;
      if (since >= 0) (bit ? runs.passage : runs.wall)[i - since]++;
      if (bit) edges[i]++;
      before = bit;
      since = i;
    }
  }
  return edges;
}

/** The shortest length that is common. Scaling makes some runs a pixel longer than others, and round ends a few shorter. */
function shortest(counts: Uint32Array, leastShare: number, mayBeScaled?: boolean): number | undefined {
  const most = counts.reduce((a, b) => Math.max(a, b));
  let length = counts.findIndex((count) => count > most * leastShare);
  if (length < 0) return undefined;
  if (length < 3 && !mayBeScaled) return length;
  while (counts[length + 1] > counts[length]) length++;
  const near = [length - 1, length, length + 1];
  return near.reduce((sum, each) => sum + each * counts[each], 0) / near.reduce((sum, each) => sum + counts[each], 0);
}

/** The number of cells, of about `pitch` each, whose lines best match the edges. */
function countCells(edges: Uint32Array, extent: number, pitch: number): number | undefined {
  const total = edges.reduce((sum, count) => sum + count, 0);
  const slack = pitch < 3 ? 0.3 : 1.2;
  let best: number | undefined;
  let bestFit = LEAST_FIT;
  const most = Math.min(extent, Math.round(extent / (pitch - slack)));
  for (let count = Math.max(1, Math.round(extent / (pitch + slack))); count <= most; count++) {
    const turn = (2 * Math.PI * count) / extent;
    const fit = cosineSum(edges, turn) / total - (0.2 * Math.abs(extent / count - pitch)) / slack;
    if (fit > bestFit) [best, bestFit] = [count, fit];
  }
  return best;
}

/** The sum of `weights[i] × cos(turn × i)`, by Clenshaw's recurrence: a long picture would need a billion cosines. */
function cosineSum(weights: Uint32Array, turn: number): number {
  const cosine = Math.cos(turn);
  let last = 0;
  let before = 0;
  for (let i = weights.length - 1; i > 0; i--) {
    const next = weights[i] - before + 2 * cosine * last;
    before = last;
    last = next;
  }
  return weights[0] + cosine * last - before;
}

/** In a slanting line of single pixels, two often touch only by their corners. */
function isUpright({ width, bits }: Ink): boolean {
  let [corners, walls] = [0, 0];
  for (let at = 0; at + width + 1 < bits.length; at++) {
    walls += bits[at];
    if (bits[at] !== bits[at + 1] && bits[at] === bits[at + width + 1] && bits[at + 1] === bits[at + width]) corners++;
  }
  return 8 * walls > bits.length && 20 * corners < walls;
}
