// Makes a maze of one proposal, and says how well it bears out that the colours and the crop were the right ones.

import { findIslands } from "../../maze/building/masks/islands.ts";
import type { MazeData } from "../../maze/model/data.ts";
import type { Grid } from "../../maze/model/grid.ts";
import { Regions } from "../../maze/model/regions.ts";
import { countSides } from "../../maze/model/sides.ts";
import { gapsIn } from "../../maze/reading/end-finder.ts";
import { findAmbiguity, isOutlined, isTooFine } from "./ambiguity.ts";
import { readCells } from "./cells.ts";
import type { Ink } from "./ink.ts";
import type { Lattice } from "./lattice.ts";
import { findColoredCells, markedEnds } from "./marks.ts";
import { removePaper } from "./outline.ts";

export interface Reading {
  maze: MazeData;
  isBlocks: boolean;
  /** Whether a wall runs round the maze, but for a few gaps. */
  hasBorder: boolean;
  /** Whether the border has two gaps, with a way between them. */
  joinsGaps: boolean;
  /** Whether there are two marks, with a way between them. */
  joinsMarks: boolean;
  /** Whether nearly all of the floor is in one piece. */
  isConnected: boolean;
  /** What else the picture may show. */
  ambiguity: string | undefined;
}

/** Undefined if the maze on this lattice does not match the picture. */
export function readOnLattice(ink: Ink, lattice: Lattice): Reading | undefined {
  const cells = readCells(ink, lattice);
  if (!cells) return undefined;
  const { draft, solid } = cells;
  const { isBlocks } = lattice;
  const colored = findColoredCells(ink, lattice, solid);
  const marked = markedEnds(colored, draft.size.cols);
  if (!isBlocks) removePaper(draft, solid, (cell) => colored.has(cell));
  const gapEnds = draft.ends();
  const maze = draft.toMaze(marked ?? gapEnds);
  const { grid } = maze;

  // A lattice that reaches past the maze would shift its cells.
  if (!isBlocks && !reachesAllSides(grid)) return undefined;

  const regions = Regions.joinedBy(grid, maze.open);
  const rootAt = (place: readonly [number, number]): number => regions.rootOf(grid.cellAt(...place));
  const joins = (ends: typeof marked): boolean =>
    !!ends?.start && [...ends.goals].some((goal) => rootAt(goal) === rootAt(ends.start as typeof goal));
  const largest = findIslands(grid, regions)[0].size / grid.cellCount;

  const border = draft.border();
  const openSides = draft.open.reduce(
    (sum, sides, cell) => sum + grid.present[cell] * countSides(sides & ~grid.exits[cell]),
    0,
  );
  const corners = isBlocks
    ? [0, grid.cols - 1, grid.size - grid.cols, grid.size - 1].filter((cell) => solid[cell]).length
    : 4;
  const hasStraightGaps = gapsIn(border).length > 0 && corners >= (gapEnds.start ? 2 : 4);
  const hasBorder = openSides <= 2 || (hasStraightGaps && openSides <= border.length / (gapEnds.start ? 3 : 8));

  const isConnected = largest > 0.9;
  // A spiral turns as outlines do, but its floor is one piece that fills the rectangle.
  const fillsRectangle = hasBorder && isConnected && !grid.masked;
  if (!isBlocks && (largest < 0.2 || (!fillsRectangle && isOutlined(draft)) || isTooFine(ink, lattice, draft)))
    return undefined;
  return {
    maze,
    isBlocks,
    hasBorder,
    joinsGaps: hasBorder && (joins(gapEnds) || (openSides === 2 && !isBlocks && joins(marked))),
    joinsMarks: joins(marked),
    isConnected,
    ambiguity: isBlocks ? undefined : findAmbiguity(ink, lattice, cells, marked !== undefined),
  };
}

function reachesAllSides({ present, rows, cols }: Grid): boolean {
  return (
    present.indexOf(1) < cols &&
    present.lastIndexOf(1) >= (rows - 1) * cols &&
    [0, cols - 1].every((x) => present.some((isCell, cell) => isCell && cell % cols === x))
  );
}
