import { least } from "../../arrays.ts";
import type { Random } from "../../random.ts";
import type { WorkBudget } from "../../work-budget.ts";
import { geometryOf } from "../drawing/geometry/index.ts";
import { breadthFirst } from "../model/breadth-first.ts";
import type { Ends } from "../model/ends.ts";
import { type Grid, NO_CELL } from "../model/grid.ts";
import { outlineOf } from "../model/outline.ts";
import { farthestPair, isPerfect } from "./farthest-pair.ts";

type EndRule = (grid: Grid, open: Uint8Array, random: Random, work: WorkBudget) => Ends;

/** The rules that the option `ends` names. Each is given a connected maze. Changing what one chooses would change a seed's maze. */
export const endRules = {
  /** The first and the last cell in reading order. */
  corners: (grid: Grid): Ends => between(grid, grid.present.indexOf(1), grid.present.lastIndexOf(1)),

  /** The two cells with the longest shortest way between them. */
  farthest(grid: Grid, open: Uint8Array, _random: Random, work: WorkBudget): Ends {
    // In a perfect maze, the cell farthest from any cell is an end of the longest way.
    const one = breadthFirst(grid, open, [grid.present.indexOf(1)]).order[grid.cellCount - 1];
    const { distances, order } = breadthFirst(grid, open, [one]);
    const other = order[grid.cellCount - 1];
    if (isPerfect(grid, open)) return between(grid, one, other);
    const { first, last, distance } = farthestPair(
      grid,
      open,
      grid.cellsWhere(() => true),
      work,
    );
    return distance > distances[other] ? between(grid, first, last) : between(grid, one, other);
  },

  "farthest-edge"(grid: Grid, open: Uint8Array, _random: Random, work: WorkBudget): Ends {
    const { first, last } = farthestPair(grid, open, cellsOnOutline(grid), work);
    return between(grid, first, last);
  },

  "left-right": (grid: Grid, _open: Uint8Array, random: Random): Ends => across(grid, 0, random),

  "top-bottom": (grid: Grid, _open: Uint8Array, random: Random): Ends => across(grid, 1, random),

  "edge-center"(grid: Grid, _open: Uint8Array, random: Random): Ends {
    const goal = middleOf(grid);
    return { start: drawOther(cellsOnOutline(grid), goal, random), goals: [goal] };
  },

  random(grid: Grid, _open: Uint8Array, random: Random): Ends {
    // Rejection sampling, which is cheaper than listing all cells.
    const draw = (taken: number): number => {
      for (;;) {
        const cell = random.below(grid.size);
        if (grid.present[cell] && (cell !== taken || grid.cellCount === 1)) return cell;
      }
    };
    const start = draw(NO_CELL);
    return { start, goals: [draw(start)] };
  },
} satisfies Record<string, EndRule>;

/** The cells that get a gap if they are an end. */
export function cellsOnOutline(grid: Grid): Int32Array {
  const [outerSides, geometry] = [outlineOf(grid), geometryOf(grid)];
  return grid.cellsWhere((cell) => outerSides(cell) && (!geometry.gapEnds || geometry.gapEnds(cell)));
}

/** The two cells as a start and a goal, in the order that the shape prefers. */
function between({ topology }: Grid, one: number, other: number): Ends {
  const [start, goal] = topology.orderEnds(Math.min(one, other), Math.max(one, other));
  return { start, goals: [goal] };
}

/** From the first column (axis 0) or row (1) that has cells to the last. Only cells on the outline can have a gap. */
function across(grid: Grid, axis: number, random: Random): Ends {
  const outline = cellsOnOutline(grid);
  const line = (cell: number): number => grid.placeOf(cell)[axis];
  const [starts, goals] = [1, -1].map((sign) => {
    const outermost = line(least(outline, (cell) => sign * line(cell)));
    return outline.filter((cell) => line(cell) === outermost);
  });
  const start = starts[random.below(starts.length)];
  return { start, goals: [drawOther(goals, start, random)] };
}

/** One of `cells` that is not `taken`, unless there is no other. */
function drawOther(cells: Int32Array, taken: number, random: Random): number {
  const others = cells.filter((cell) => cell !== taken);
  return others[random.below(others.length)] ?? taken;
}

/** The first of the cells nearest the middle of the picture. It uses only + and ×, whose results are the same in every JavaScript engine. */
function middleOf(grid: Grid): number {
  const { rows, cols, present, topology } = grid;
  const { rowHeight, stagger } = topology.spacing;
  let [middle, nearest] = [present.indexOf(1), Infinity];
  // A circle's first cell is its centre.
  if (topology.dimensions[0] === "ring") return middle;
  for (let cell = middle; cell < grid.size; cell++) {
    const [x, y] = grid.placeOf(cell);
    const right = x + (y % 2) * stagger - (cols - 1 + (rows > 1 ? stagger : 0)) / 2;
    const down = (y - (rows - 1) / 2) * rowHeight;
    const square = right * right + down * down;
    if (present[cell] && square < nearest) [middle, nearest] = [cell, square];
  }
  return middle;
}
