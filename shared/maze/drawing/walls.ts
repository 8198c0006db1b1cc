import type { Pen } from "../../drawing/picture.ts";
import type { Grid } from "../model/grid.ts";
import { countSides, firstSide, hasSide } from "../model/sides.ts";
import type { CornerGraph } from "./geometry/corners.ts";
import type { Gap, Geometry } from "./geometry/geometry.ts";

export function traceWalls(pen: Pen, grid: Grid, geometry: Geometry, open: Uint8Array, gaps: readonly Gap[]): void {
  if (geometry.traceWalls) geometry.traceWalls(pen, open, gaps);
  else traceCellWalls(pen, grid, geometry.corners, open, gaps);
}

/**
 * Traces every shut side once, in strokes as long as can be, so that a plotter seldom lifts its pen. A stroke has to
 * end at a corner where an odd number of walls meet, so the strokes begin there. What is then left are closed loops.
 */
export function traceCellWalls(
  pen: Pen,
  grid: Grid,
  corners: CornerGraph,
  open: Uint8Array,
  gaps: readonly Gap[],
): void {
  const walls = wallsAtCorners(corners, grid, open, gaps);
  for (let corner = 0; corner < walls.length; corner++) {
    if (countSides(walls[corner]) & 1) traceStroke(pen, corners, walls, corner);
  }
  for (let corner = 0; corner < walls.length; corner++) {
    while (walls[corner]) traceStroke(pen, corners, walls, corner);
  }
}

/** Traces one side of one cell. */
export function traceWall(pen: Pen, grid: Grid, { corners }: Geometry, cell: number, side: number): void {
  const edge = corners.edge(...grid.placeOf(cell), side);
  const { x, y } = corners.point(edge >> 3);
  pen.moveTo(x, y);
  corners.trace(pen, edge >> 3, edge & 7, 1);
}

/** For each corner, the directions in which a wall leaves it, as bits. */
function wallsAtCorners(corners: CornerGraph, grid: Grid, open: Uint8Array, gaps: readonly Gap[]): Uint8Array {
  const { topology, present, exits } = grid;
  const unwalled = open.slice();
  for (const { cell, side } of gaps) unwalled[cell] |= 1 << side;
  // Of two cells, the later one adds the wall between them. An edge that wraps is on paper twice, so both add that.
  const towardLater = topology.downward | (1 << topology.along);
  const walls = new Uint8Array(corners.size);
  for (let y = 0; y < grid.rows; y++) {
    for (let x = 0, cell = grid.rowStart(y), length = grid.rowLength(y); x < length; x++, cell++) {
      if (!present[cell]) continue;
      const leftToOthers = exits[cell] & towardLater & ~(topology.seams?.[cell] ?? 0);
      for (let rest = topology.edges(grid, cell) & ~unwalled[cell] & ~leftToOthers; rest; rest &= rest - 1) {
        const edge = corners.edge(x, y, firstSide(rest));
        const direction = edge & 7;
        walls[edge >> 3] |= 1 << direction;
        walls[corners.next(edge >> 3, direction)] |= 1 << (direction ^ 1);
      }
    }
  }
  return walls;
}

/** Follows walls from a corner, and takes them out of `walls`. It goes straight on wherever it can, which keeps a file small. */
function traceStroke(pen: Pen, corners: CornerGraph, walls: Uint8Array, start: number): void {
  const { x, y } = corners.point(start);
  pen.moveTo(x, y);
  let corner = start;
  for (let ways = lineEnds(walls[corner]) || walls[corner]; ways; ways = lineEnds(walls[corner])) {
    const direction = firstSide(ways);
    const from = corner;
    let count = 0;
    do {
      walls[corner] ^= 1 << direction;
      corner = corners.next(corner, direction);
      walls[corner] ^= 1 << (direction ^ 1);
      count++;
    } while (hasSide(walls[corner], direction));
    corners.trace(pen, from, direction, count);
  }
}

/** Of a corner's directions, those whose wall does not go straight through it. */
function lineEnds(directions: number): number {
  return directions & ~(((directions & 0b010101) << 1) | ((directions & 0b101010) >> 1));
}
