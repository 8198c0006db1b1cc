import type { Pen } from "../../drawing/picture.ts";
import { countSides, firstSide, hasSide } from "../model/sides.ts";
import type { DrawableMaze } from "./drawable.ts";
import { type Lattice, latticeOf } from "./geometry/lattices.ts";
import { wallsToDraw } from "./walls.ts";

/**
 * Traces every standing wall once, in long strokes. Where an odd number of walls meet, a stroke has to end. None ends
 * anywhere else, but for those that close a loop.
 */
export function traceStrokes(pen: Pen, drawable: DrawableMaze): void {
  const lattice = latticeOf(drawable.grid);
  const walls = wallsAtCorners(lattice, drawable);
  for (let corner = 0; corner < walls.length; corner++) {
    if (countSides(walls[corner]) & 1) traceStroke(pen, lattice, walls, corner);
  }
  for (let corner = 0; corner < walls.length; corner++) {
    while (walls[corner]) traceStroke(pen, lattice, walls, corner);
  }
}

/** For each corner, the directions in which a wall leaves it. */
function wallsAtCorners(lattice: Lattice, { grid, open, gaps }: DrawableMaze): Uint8Array {
  const ofCells = wallsToDraw(grid, open, gaps);
  const walls = new Uint8Array(lattice.size);
  for (let y = 0; y < grid.rows; y++) {
    const start = grid.rowStart(y);
    for (let x = 0, length = grid.rowLength(y); x < length; x++) {
      for (let rest = ofCells[start + x]; rest; rest &= rest - 1) {
        const edge = lattice.edge(x, y, firstSide(rest));
        const direction = edge & 7;
        walls[edge >> 3] |= 1 << direction;
        walls[lattice.next(edge >> 3, direction)] |= 1 << (direction ^ 1);
      }
    }
  }
  return walls;
}

/** Follows walls from a corner, and takes them out of `walls`. It never breaks a line, which keeps the file small. */
function traceStroke(pen: Pen, lattice: Lattice, walls: Uint8Array, start: number): void {
  const { x, y } = lattice.point(start);
  pen.moveTo(x, y);
  let corner = start;
  for (let ways = unopposed(walls[corner]) || walls[corner]; ways; ways = unopposed(walls[corner])) {
    const direction = firstSide(ways);
    const from = corner;
    let count = 0;
    do {
      walls[corner] ^= 1 << direction;
      corner = lattice.next(corner, direction);
      walls[corner] ^= 1 << (direction ^ 1);
      count++;
    } while (hasSide(walls[corner], direction));
    lattice.trace(pen, from, direction, count);
  }
}

/** The directions in a set whose opposites are not in it. */
function unopposed(directions: number): number {
  return directions & ~(((directions & 0b010101) << 1) | ((directions & 0b101010) >> 1));
}
