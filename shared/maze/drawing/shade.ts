import { mixColors } from "../../drawing/color.ts";
import type { Layer, Pen } from "../../drawing/picture.ts";
import { conflict } from "../../errors.ts";
import { breadthFirst } from "../model/breadth-first.ts";
import { NO_CELL } from "../model/grid.ts";
import type { DrawableMaze } from "./drawable.ts";
import { traceCells } from "./geometry/index.ts";

/** More would not show, and a PNG's palette has room for this many. */
const MOST_BANDS = 48;

/** From the start to the farthest cell. Each is darker than the last, and all are light enough for dark walls. */
const STOPS = [
  [255, 250, 214],
  [190, 234, 190],
  [120, 206, 214],
  [132, 160, 232],
  [172, 122, 204],
];

/** The cells in bands of equal distance from the start. Those that it cannot reach stay bare. */
export function shadeLayers({ grid, open, start, geometry }: DrawableMaze): Layer[] {
  if (start === NO_CELL)
    throw conflict("shade", true, "here: it needs a start, and this maze has none. Give start as x,y");
  const { distances, order } = breadthFirst(grid, open, [start]);
  const steps = distances[order[order.length - 1]] + 1;
  const bands = Math.min(MOST_BANDS, steps);
  const indexAt = (distance: number, from: number): number => {
    let index = from;
    while (index < order.length && distances[order[index]] < distance) index++;
    return index;
  };

  let first = 0;
  return Array.from({ length: bands }, (_, band) => {
    const end = Math.ceil(((band + 1) * steps) / bands);
    // A band reaches one move under the next, so that no seam shows between them.
    const cells = order.subarray(first, indexAt(end + 1, first));
    first = indexAt(end, first);
    const trace = (pen: Pen): void => traceCells(pen, grid, geometry, cells.toSorted());
    return { name: "shade", color: mixColors(STOPS, band / Math.max(1, bands - 1)), trace };
  });
}
