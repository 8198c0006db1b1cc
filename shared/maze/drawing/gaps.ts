import type { MazeData } from "../model/data.ts";
import { type Grid, NO_CELL } from "../model/grid.ts";
import { countSides, hasSide } from "../model/sides.ts";
import type { Gap, Geometry } from "./geometry/geometry.ts";

/** A maze of blocks may have a few thin walls, as shut doors: at most one for this many sides that face a block. */
const BLOCK_SIDES_PER_THIN_WALL = 8;

/**
 * Whether the missing cells are the maze's walls, as in a drawing of blocks, which has next to no walls between cells.
 * Otherwise they are the paper around a mask. A mask one cell wide has no such walls either, so a maze that has `options`, and so was generated, never counts.
 */
export function isMadeOfBlocks({ grid, open, options }: MazeData, whole: Grid): boolean {
  if (options || !grid.masked || !grid.topology.isRectangular || grid.topology.outline) return false;
  let [thinWalls, faces] = [0, 0];
  for (let cell = 0; cell < grid.size; cell++) {
    if (!grid.present[cell]) continue;
    thinWalls += countSides(grid.exits[cell] & ~open[cell]) / 2;
    faces += countSides(whole.exits[cell] & ~grid.exits[cell]);
  }
  return thinWalls * BLOCK_SIDES_PER_THIN_WALL <= faces;
}

/** A gap for each end that lies on the outline. `outerSides` gives a cell's sides on it. */
export function findGaps(maze: MazeData, outerSides: (cell: number) => number, geometry: Geometry): Gap[] {
  const { grid, start, goals } = maze;
  const gapAt = (cell: number, order: readonly number[]): Gap[] => {
    const side = order.find((each) => hasSide(outerSides(cell), each));
    return side === undefined || (geometry.gapEnds && !geometry.gapEnds(cell)) ? [] : [{ cell, side }];
  };
  const right = grid.topology.along;
  const entrances = runsSideways(maze)
    ? [grid.opposite(start, right), ...geometry.entrances, right]
    : geometry.entrances;
  const exitsFirst = entrances.toReversed();
  return [...(start === NO_CELL ? [] : gapAt(start, entrances)), ...goals.flatMap((goal) => gapAt(goal, exitsFirst))];
}

/** Whether the ends are in the first and the last column, and not also in the first and the last row. */
function runsSideways({ grid, start, goals }: MazeData): boolean {
  if (start === NO_CELL || goals.length !== 1) return false;
  const [[left, top], [right, bottom]] = [grid.placeOf(start), grid.placeOf(goals[0])];
  const { present } = grid;
  if (top === grid.rowOf(present.indexOf(1)) && bottom === grid.rowOf(present.lastIndexOf(1))) return false;
  for (let y = 0; y < grid.rows; y++) {
    const row = present.subarray(grid.rowStart(y), grid.rowEnd(y) + 1);
    if (row.subarray(0, left).includes(1) || row.includes(1, right + 1)) return false;
  }
  return true;
}
