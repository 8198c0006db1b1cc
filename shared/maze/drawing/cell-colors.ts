import { mixColors } from "../../drawing/color.ts";
import type { Layer, Pen } from "../../drawing/picture.ts";
import { conflict } from "../../errors.ts";
import { breadthFirst } from "../model/breadth-first.ts";
import { NO_CELL } from "../model/grid.ts";
import type { DrawableMaze } from "./drawable.ts";
import { traceCells } from "./geometry/index.ts";

/** More shades would not show, and a PNG's palette has room for this many. */
const MOST_SHADES = 48;

/** From the start to the farthest cell. Each is darker than the last, and all are light enough for dark walls. */
const SHADE_COLORS = [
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
  const bands = Math.min(MOST_SHADES, steps);
  const indexAt = (distance: number, from: number): number => {
    let index = from;
    while (index < order.length && distances[order[index]] < distance) index++;
    return index;
  };

  let first = 0;
  return Array.from({ length: bands }, (_, band) => {
    const end = Math.ceil(((band + 1) * steps) / bands);
    // A band overlaps the next by one move, so that no seam shows between them.
    const cells = order.subarray(first, indexAt(end + 1, first));
    first = indexAt(end, first);
    const trace = (pen: Pen): void => traceCells(pen, grid, geometry, cells.toSorted());
    return { name: "shade", color: mixColors(SHADE_COLORS, band / Math.max(1, bands - 1)), trace };
  });
}

const TERRAIN_BANDS = 12;

/** From sand to mud. The darkest is light enough for dark walls and the solution. */
const TERRAIN_COLORS = [
  [246, 236, 212],
  [190, 154, 104],
];

/** The cells that cost more than 1, the costlier the darker. The scale is logarithmic, so that one very costly cell does not make the rest pale. */
export function terrainLayers({ grid, geometry, costs }: DrawableMaze): Layer[] {
  if (!costs) return [];
  const logOfHighest = Math.log(costs.reduce((most, cost) => Math.max(most, cost)));
  const bands = Array.from({ length: TERRAIN_BANDS }, (): number[] => []);
  costs.forEach((cost, cell) => {
    if (cost > 1) bands[Math.round(((TERRAIN_BANDS - 1) * Math.log(cost)) / logOfHighest)].push(cell);
  });
  const layerOf = (cells: number[], band: number): Layer => ({
    name: "terrain",
    color: mixColors(TERRAIN_COLORS, band / (TERRAIN_BANDS - 1)),
    trace: (pen) => traceCells(pen, grid, geometry, cells),
  });
  return bands.flatMap((cells, band) => (cells.length > 0 ? layerOf(cells, band) : []));
}
