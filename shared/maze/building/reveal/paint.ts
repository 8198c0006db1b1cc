// Finds a way that covers a picture: a route across it, which then spreads until it fills it.
import type { Random } from "../../../random.ts";
import { STEPS, type WorkBudget } from "../../../work-budget.ts";
import { type Grid, NO_CELL } from "../../model/grid.ts";
import { Way } from "./way.ts";

/** Sweeps of `Way.stir`. The last ones only settle the way. */
const SWEEPS = 40;
const SETTLING_SWEEPS = 8;

/** A decoy is a winding strip inside the picture that the way leaves free, to become a wrong turn. */
const LONG_DECOY = 6;
const CELLS_PER_LONG_DECOY = 160;
/** Short ones make up the forks in a picture so large that its edge does not give enough. */
const SHORT_DECOY = 2;
const CELLS_PER_SHORT_DECOY = 45;
const EDGE_CELLS_PER_FORK = 6;
/** The cells of picture on each side of a decoy, which is room for the way to pass there and back. */
const DECOY_CLEARANCE = 2;

export interface Painting {
  /** From the start to the goal. */
  way: number[];
  /** The first cell of each decoy. */
  decoys: number[];
}

/** `picture` has 1 for each cell to cover, and none within three cells of the grid's edge. */
export function paint(grid: Grid, picture: Uint8Array, random: Random, work: WorkBudget): Painting {
  const free = grid.exits.map((sides) => +(sides === 0b1111));
  const decoys = reserveDecoys(grid, picture, free, random);
  const route = routeAcross(grid, picture, free, random);
  const way = new Way(grid, picture, free, route, random);
  way.spread(route);
  do work.spend(4 * STEPS.visitCell * grid.size);
  while (reachOtherPieces(grid, picture, way));
  for (let left = SWEEPS; left > 0; left--) way.stir(left <= SETTLING_SWEEPS);
  return { way: way.cells(), decoys };
}

function stepsOn({ cols }: Grid): number[] {
  return [-cols, 1, cols, -1];
}

/** Takes the decoys' cells out of `free`, and gives the first of each. */
function reserveDecoys(grid: Grid, picture: Uint8Array, free: Uint8Array, random: Random): number[] {
  const steps = stepsOn(grid);
  const hasRoom = (cell: number): boolean => {
    for (let y = -DECOY_CLEARANCE; y <= DECOY_CLEARANCE; y++) {
      for (let x = -DECOY_CLEARANCE; x <= DECOY_CLEARANCE; x++) {
        const near = cell + y * grid.cols + x;
        if (!picture[near] || !free[near]) return false;
      }
    }
    return true;
  };
  const cells = grid.cellsWhere((cell) => picture[cell]);
  random.shuffle(cells);
  const edge = cells.filter((cell) => steps.some((step) => !picture[cell + step])).length;
  const long = cells.length / CELLS_PER_LONG_DECOY;
  const short = Math.max(0, cells.length / CELLS_PER_SHORT_DECOY - edge / EDGE_CELLS_PER_FORK);
  const firsts: number[] = [];
  for (const first of cells) {
    if (firsts.length >= long + short) break;
    if (!hasRoom(first)) continue;
    // It keeps to two directions, since the way could not fill the inside of a bend that turns back.
    const directions = [random.coin() ? 1 : -1, random.coin() ? grid.cols : -grid.cols];
    const strip = [first];
    const length = firsts.length < long ? LONG_DECOY : SHORT_DECOY;
    while (strip.length < length) strip.push(strip[strip.length - 1] + directions[random.bits(1)]);
    if (!strip.every(hasRoom)) continue;
    for (const cell of strip) free[cell] = 0;
    firsts.push(first);
  }
  return firsts;
}

/** The route between the grid's two farther edges that has the fewest cells outside the picture. */
function routeAcross(grid: Grid, picture: Uint8Array, free: Uint8Array, random: Random): number[] {
  const { rows, cols, size } = grid;
  const isWide = cols >= rows;
  const forward = isWide ? 1 : cols;
  const isLast = (cell: number): boolean => (isWide ? cell % cols === cols - 2 : cell >= size - 2 * cols);
  const steps = stepsOn(grid);
  const cameFrom = new Int32Array(size).fill(NO_CELL);
  // Each level has one more cell outside the picture behind it. It grows while it is read.
  let level = Array.from({ length: (isWide ? rows : cols) - 2 }, (_, i) => (i + 1) * (isWide ? cols : 1));
  for (;;) {
    random.shuffle(level);
    const nextLevel = [];
    for (const cell of level) {
      if (isLast(cell) && free[cell]) {
        const route = [cell + forward];
        for (let at = cell; at !== NO_CELL; at = cameFrom[at]) route.push(at);
        return route.reverse();
      }
      for (const step of steps) {
        const to = cell + step;
        if (!free[to] || cameFrom[to] !== NO_CELL) continue;
        cameFrom[to] = cell;
        if (picture[to]) level.push(to);
        else nextLevel.push(to);
      }
    }
    level = nextLevel;
  }
}

/**
 * Leads the way out and back to the nearest parts of the picture that it has not reached, and spreads it there. It searches
 * breadth first over free blocks of 2×2 cells, each known by its top left cell. Returns whether it reached any.
 */
function reachOtherPieces(grid: Grid, picture: Uint8Array, way: Way): boolean {
  const { cols, size } = grid;
  const steps = stepsOn(grid);
  const cellsOf = (block: number): number[] => [block, block + 1, block + cols, block + cols + 1];
  const isAll = (flags: Uint8Array, block: number): number =>
    flags[block] & flags[block + 1] & flags[block + cols] & flags[block + cols + 1];
  /** The way's move along the side by which `step` enters a block, or NO_CELL. */
  const doorTo = (block: number, step: number): number => {
    const outside = block - (step > 0 ? step : 2 * step);
    return way.moveBetween(outside, outside + (Math.abs(step) === 1 ? cols : 1));
  };

  const enteredBy = new Int32Array(size);
  const queue: number[] = [];
  const enter = (block: number, step: number): void => {
    if (enteredBy[block] || !isAll(way.free, block)) return;
    enteredBy[block] = step;
    queue.push(block);
  };
  for (let block = 0; block < size; block++) {
    if (isAll(way.free, block)) for (const step of steps) if (doorTo(block, step) !== NO_CELL) enter(block, step);
  }
  let hasReached = false;
  let levelEnd = 0;
  for (const [index, target] of queue.entries()) {
    if (index === levelEnd) {
      // Farther parts wait for the next search, as a part that was just reached may be nearer to them.
      if (hasReached) break;
      levelEnd = queue.length;
    }
    // The way may have taken this block, or one that leads to it, since it was queued.
    if (!isAll(way.free, target)) continue;
    if (!isAll(picture, target)) {
      for (const step of steps) enter(target + 2 * step, step);
      continue;
    }
    const chain = [];
    let block = target;
    for (; enteredBy[block] && isAll(way.free, block); block -= 2 * enteredBy[block]) {
      chain.push(block);
      if (doorTo(block, enteredBy[block]) !== NO_CELL) break;
    }
    if (chain.at(-1) !== block) continue;
    for (const link of chain.toReversed()) {
      const step = enteredBy[link];
      const door = doorTo(link, step);
      way.pushOut(door, step);
      way.pushOut(door + step, step);
    }
    way.spread(chain.flatMap(cellsOf));
    hasReached = true;
  }
  return hasReached;
}
