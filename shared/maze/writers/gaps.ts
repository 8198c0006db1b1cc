import { type Grid, NO_CELL } from "../grid.ts";
import type { Maze } from "../maze.ts";
import type { Geometry } from "../shapes/shape.ts";
import { firstSide, hasSide } from "../sides.ts";
import { sweep, UNREACHED } from "../sweep.ts";

/** An opening in the outer wall. It exists only in drawings. */
export interface Gap {
  cell: number;
  side: number;
}

/** A generated maze's missing cells are the paper around it. In a maze read from blocks, they are its walls. */
export function isCutOut({ grid, options }: Maze): boolean {
  return grid.masked && options !== undefined;
}

/** A gap for each end that lies on the outline. */
export function findGaps(maze: Maze, start: number, goals: number[]): Gap[] {
  const { grid } = maze;
  const geometry = grid.shape.geometry(grid);
  const whole = grid.whole();
  const outside = isCutOut(maze) ? sweepOutside(grid, whole, geometry) : undefined;
  const leadsOut = (cell: number, side: number): boolean =>
    hasSide(whole.exits[cell], side)
      ? outside !== undefined && outside[whole.neighbour(cell, side)] !== UNREACHED
      : hasSide(geometry.edges(cell), side);
  const gapAt = (cell: number, order: readonly number[]): Gap[] => {
    const side = order.find((each) => leadsOut(cell, each));
    return side === undefined ? [] : [{ cell, side }];
  };
  const { entrances } = grid.shape;
  const exitsFirst = entrances.toReversed();
  return [...(start === NO_CELL ? [] : gapAt(start, entrances)), ...goals.flatMap((goal) => gapAt(goal, exitsFirst))];
}

/** Reaches the missing cells that are outside the outline, and not those of its holes. */
function sweepOutside(grid: Grid, whole: Grid, geometry: Geometry): Int32Array {
  const toMissing = new Uint8Array(grid.size);
  const onBorder: number[] = [];
  for (let cell = 0; cell < grid.size; cell++) {
    if (grid.present[cell] || !whole.present[cell]) continue;
    if (geometry.edges(cell) !== whole.exits[cell]) onBorder.push(cell);
    for (let rest = whole.exits[cell]; rest; rest &= rest - 1) {
      if (!grid.present[whole.neighbour(cell, firstSide(rest))]) toMissing[cell] |= rest & -rest;
    }
  }
  return sweep(whole, toMissing, onBorder).distances;
}
