import { geometryOf } from "../../shared/maze/drawing/geometry/index.ts";
import { frameOf } from "../../shared/maze/drawing/layers.ts";
import type { Grid } from "../../shared/maze/model/grid.ts";
import { mazeOptions } from "../../shared/maze/options.ts";
import { MANY_PIXELS } from "../limits/expense.ts";

/** The picture beside a shared link. */
export interface Preview {
  path: string;
  width: number;
  height: number;
}

/** A picture has its own scale and no solution, so of the drawing options only these carry over. */
const LOOKS = ["wallColor", "backgroundColor", "shade"];
const NAMES = [...Object.keys(mazeOptions).filter((name) => name !== "daily"), ...LOOKS];

/** One pixel for the wall, and one for the way. */
const SMALLEST_CELL = 2;
const LARGEST_CELL = 200;
const LONGEST_SIDE = 1200;

/** The largest PNG that the server makes without counting it as expensive, or failing that the smallest, if it makes that. */
export function previewOf(grid: Grid, query: Record<string, string>, mostPixels: number): Preview | undefined {
  const geometry = geometryOf(grid);
  const isCheap = (size: number): boolean => {
    const { width, height } = frameOf(geometry, size);
    return width * height <= Math.min(mostPixels, MANY_PIXELS - 1) && Math.max(width, height) <= LONGEST_SIDE;
  };
  let cellSize = LARGEST_CELL;
  while (cellSize > SMALLEST_CELL && !isCheap(cellSize)) cellSize--;
  const { width, height } = frameOf(geometry, cellSize);
  if (width * height > mostPixels) return undefined;
  const kept = Object.entries(query).filter(([name]) => NAMES.includes(name));
  return { path: `/v1/maze.png?${new URLSearchParams([...kept, ["cellSize", String(cellSize)]])}`, width, height };
}
