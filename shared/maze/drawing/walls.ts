import type { Pen } from "../../drawing/picture.ts";
import { type Grid, NO_CELL } from "../model/grid.ts";
import { firstSide, hasSide } from "../model/sides.ts";
import type { Gap } from "./gaps.ts";
import type { Geometry } from "./geometry/geometry.ts";

/** Traces every standing wall once, and walls that line up as one stroke. */
export function traceWalls(pen: Pen, grid: Grid, geometry: Geometry, open: Uint8Array, gaps: readonly Gap[]): void {
  if (geometry.traceCorridors) {
    geometry.traceCorridors(pen, open, gaps);
    return;
  }
  const walls = wallsToDraw(grid, open, gaps);
  for (let first = 0; first < grid.size; first++) {
    for (let rest = walls[first]; rest; rest &= rest - 1) {
      const side = firstSide(rest);
      let last = first;
      for (let next = geometry.onward(last, side); next !== NO_CELL && hasSide(walls[next], side); ) {
        walls[next] &= ~(1 << side);
        last = next;
        next = geometry.onward(last, side);
      }
      geometry.traceWall(pen, first, last, side);
    }
  }
}

/** A wall between two cells is left to the one that is lower, or further along the row. */
export function wallsToDraw(grid: Grid, open: Uint8Array, gaps: readonly Gap[]): Uint8Array {
  const { size, topology, present, exits } = grid;
  const forward = topology.downward | (1 << topology.along);
  const walls = new Uint8Array(size);
  for (let cell = 0; cell < size; cell++) {
    if (present[cell]) walls[cell] = topology.edges(grid, cell) & ~open[cell] & ~(exits[cell] & forward);
  }
  // An edge that wraps is on paper twice.
  topology.seams?.forEach((sides, cell) => {
    if (present[cell]) walls[cell] |= sides & ~open[cell];
  });
  for (const { cell, side } of gaps) walls[cell] &= ~(1 << side);
  return walls;
}
