import { breadthFirst, UNREACHED } from "../breadth-first.ts";
import type { MazeData } from "../data.ts";
import type { Geometry } from "../geometry/geometry.ts";
import { type Grid, NO_CELL } from "../grid.ts";
import { countSides, firstSide, hasSide } from "../sides.ts";

/** An opening in the outer wall. It exists only in drawings. */
export interface Gap {
  cell: number;
  side: number;
}

/** A maze of blocks may have a door shut here and there: one thin wall to this many faces of blocks. */
const FACES_TO_A_DOOR = 8;

/**
 * Whether the missing cells are the maze's walls, as in a drawing of blocks, which has next to no walls between cells.
 * Otherwise they are the paper around a mask.
 */
export function isMadeOfBlocks({ grid, open }: MazeData, whole: Grid): boolean {
  if (!grid.masked || !grid.topology.isRectangular) return false;
  let [thinWalls, faces] = [0, 0];
  for (let cell = 0; cell < grid.size; cell++) {
    if (!grid.present[cell]) continue;
    thinWalls += countSides(grid.exits[cell] & ~open[cell]) / 2;
    faces += countSides(whole.exits[cell] & ~grid.exits[cell]);
  }
  return thinWalls * FACES_TO_A_DOOR <= faces;
}

/** A gap for each end that lies on the outline. `whole` is the grid with nothing masked. */
export function findGaps({ grid, start, goals }: MazeData, whole: Grid, geometry: Geometry, hasBlocks: boolean): Gap[] {
  const outside = grid.masked && !hasBlocks ? reachOutside(grid, whole, geometry) : undefined;
  const leadsOut = (cell: number, side: number): boolean =>
    hasSide(whole.exits[cell], side)
      ? outside !== undefined && outside[whole.neighbour(cell, side)] !== UNREACHED
      : hasSide(geometry.edges(cell), side);
  const gapAt = (cell: number, order: readonly number[]): Gap[] => {
    const side = order.find((each) => leadsOut(cell, each));
    return side === undefined ? [] : [{ cell, side }];
  };
  const { entrances } = geometry;
  const exitsFirst = entrances.toReversed();
  return [...(start === NO_CELL ? [] : gapAt(start, entrances)), ...goals.flatMap((goal) => gapAt(goal, exitsFirst))];
}

/** Reaches the missing cells that are outside the outline, and not those of its holes. */
function reachOutside(grid: Grid, whole: Grid, geometry: Geometry): Int32Array {
  const toMissing = new Uint8Array(grid.size);
  const onBorder: number[] = [];
  for (let cell = 0; cell < grid.size; cell++) {
    if (grid.present[cell] || !whole.present[cell]) continue;
    if (geometry.edges(cell) !== whole.exits[cell]) onBorder.push(cell);
    for (let rest = whole.exits[cell]; rest; rest &= rest - 1) {
      if (!grid.present[whole.neighbour(cell, firstSide(rest))]) toMissing[cell] |= rest & -rest;
    }
  }
  return breadthFirst(whole, toMissing, onBorder).distances;
}
