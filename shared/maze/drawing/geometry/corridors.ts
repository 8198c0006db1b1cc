// A weave is drawn as corridors with walls of their own, so that one can be seen to pass under another.
// Corner k of a cell is where its side k begins, clockwise:
//
//   0 ─up─ 1
//   │      │
//   3 ──── 2

import type { Pen } from "../../../drawing/picture.ts";
import type { Grid } from "../../model/grid.ts";
import { firstSide, hasSide } from "../../model/sides.ts";
import { DX, DY } from "../../model/topology/square.ts";

/** From a cell's centre to its corridor's walls. */
export const CORRIDOR_RADIUS = 0.36;

/** Traces the corridors' outline as a wall follower would walk it. The pen lifts only where a corridor goes under another, or leaves the maze. */
export function traceCorridors(
  pen: Pen,
  grid: Grid,
  under: Uint8Array,
  open: Uint8Array,
  gaps: readonly { cell: number; side: number }[],
): void {
  const { cols, topology } = grid;
  const besideOf = (cell: number, side: number): number => cell + DX[side] + DY[side] * cols;
  // For each cell, `mouths` are the open sides at which the drawing of its corridor stops, and `through` the other open sides.
  const mouths = open.map((sides, cell) => {
    let ends = sides & (topology.seams?.[cell] ?? 0);
    for (let rest = sides & ~ends; rest; rest &= rest - 1)
      ends |= under[besideOf(cell, firstSide(rest))] & rest & -rest;
    return ends;
  });
  for (const { cell, side } of gaps) mouths[cell] |= 1 << side;
  const through = open.map((sides, cell) => sides & ~mouths[cell]);

  /** Takes the pen to a corner of a cell's corridor or, with `out`, from there straight out to the cell's edge on that side. */
  const reach = (stroke: "moveTo" | "lineTo", cell: number, corner: number, out = -1): void => {
    const before = (corner + 3) & 3;
    const along = (steps: number[]): number =>
      0.5 + (steps[corner] + steps[before]) * CORRIDOR_RADIUS + (steps[out] ?? 0) * (0.5 - CORRIDOR_RADIUS);
    pen[stroke]((cell % cols) + along(DX), grid.rowOf(cell) + along(DY));
  };

  const traced = new Uint8Array(grid.size);
  const follow = (start: number, startCorner: number): void => {
    reach("moveTo", start, startCorner);
    let [cell, corner] = [start, startCorner];
    do {
      traced[cell] |= 1 << corner;
      const side = corner;
      const goesOn = hasSide(through[cell], side);
      corner = (side + (goesOn ? 3 : 1)) & 3;
      if (goesOn) cell = besideOf(cell, side);
      else if (hasSide(mouths[cell], side)) {
        reach("lineTo", cell, side, side);
        reach("moveTo", cell, corner, side);
      }
      // The wall runs straight past a corner that has just one of its two sides open.
      const sides = through[cell] | mouths[cell];
      const turns = hasSide(sides, corner) === hasSide(sides, (corner + 3) & 3);
      if (turns || (cell === start && corner === startCorner)) reach("lineTo", cell, corner);
    } while (cell !== start || corner !== startCorner);
  };

  /** Four open passages round a corner, as in a room, leave no wall there. */
  const isOpenGround = (cell: number, corner: number): boolean => {
    for (let i = 0, at = cell, side = corner; i < 4; i++, at = besideOf(at, side), side = (side + 3) & 3) {
      if (!hasSide(through[at], side)) return false;
    }
    return true;
  };

  for (let cell = 0; cell < grid.size; cell++) {
    for (let corner = 0; corner < 4 && grid.present[cell]; corner++) {
      if (!hasSide(traced[cell], corner) && !isOpenGround(cell, corner)) follow(cell, corner);
      if (!hasSide(under[cell], corner)) continue;
      // The lower corridor's walls run on to meet the upper one's.
      for (const end of [corner, (corner + 1) & 3]) {
        reach("moveTo", cell, end);
        reach("lineTo", cell, end, corner);
      }
    }
  }
}
