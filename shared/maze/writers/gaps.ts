import { NO_CELL } from "../grid.ts";
import type { Maze } from "../maze.ts";
import { hasSide } from "../sides.ts";

/** An opening in the outer wall. It exists only in drawings. */
export interface Gap {
  cell: number;
  side: number;
}

/** A gap for each end that lies on the outline. */
export function findGaps({ grid }: Maze, start: number, goals: number[]): Gap[] {
  const geometry = grid.shape.geometry(grid);
  const { exits } = grid.whole();
  const gapAt = (cell: number, order: readonly number[]): Gap[] => {
    const side = order.find((each) => hasSide(geometry.edges(cell) & ~exits[cell], each));
    return side === undefined ? [] : [{ cell, side }];
  };
  const { entrances } = grid.shape;
  const exitsFirst = entrances.toReversed();
  return [...(start === NO_CELL ? [] : gapAt(start, entrances)), ...goals.flatMap((goal) => gapAt(goal, exitsFirst))];
}
