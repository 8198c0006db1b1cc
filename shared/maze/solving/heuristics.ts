import { conflict } from "../../errors.ts";
import { type CustomHeuristic, estimateWith } from "../../search/custom-heuristic.ts";
import { grouped } from "../../words.ts";
import type { Cell } from "../model/cell.ts";
import type { Grid } from "../model/grid.ts";
import type { Movement } from "./movement.ts";

/** `euclidean` measures from each cell to every goal, so this keeps a search linear in the cells. */
const MOST_GOALS = 100;

/** The h of a cell, for a heuristic other than the one that `Goals` has built in. */
export function estimatorFor(
  heuristic: string | CustomHeuristic<Cell> | undefined,
  movement: Movement,
  goals: readonly number[],
): ((cell: number) => number) | undefined {
  if (typeof heuristic === "function") return (cell) => estimateWith(heuristic, movement.grid.placeOf(cell));
  return heuristic === "euclidean" ? euclidean(movement, goals) : undefined;
}

export function checkHeuristicFits(heuristic: unknown, { topology: { shape } }: Grid): void {
  if (heuristic === "euclidean" && shape !== "square")
    throw conflict("heuristic", heuristic, `with shape ${shape}: euclidean is for square cells`);
}

/** The straight line to the nearest goal. It is scaled down where a diagonal move costs less than its length. */
function euclidean({ grid, diagonalCost }: Movement, goals: readonly number[]): (cell: number) => number {
  checkHeuristicFits("euclidean", grid);
  if (goals.length > MOST_GOALS)
    throw conflict(
      "heuristic",
      "euclidean",
      `with ${grouped(goals.length)} goals: euclidean takes up to ${MOST_GOALS}`,
    );
  const { distance } = grid.topology;
  const places = goals.map((goal) => grid.placeOf(goal));
  const scale = Math.min(1, diagonalCost / Math.SQRT2);
  return (cell) => {
    const [x, y] = grid.placeOf(cell);
    let nearest = Infinity;
    for (const [toX, toY] of places) {
      const dx = distance(x, 0, toX, 0);
      const dy = distance(0, y, 0, toY);
      nearest = Math.min(nearest, dx * dx + dy * dy);
    }
    return scale * Math.sqrt(nearest);
  };
}
