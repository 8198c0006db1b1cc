import { mixColors } from "../../drawing/color.ts";
import type { Layer } from "../../drawing/picture.ts";
import type { DrawableMaze } from "./drawable.ts";
import { traceCells } from "./geometry/index.ts";

const BANDS = 12;

/** From sand to mud. The darkest is light enough for dark walls and the solution. */
const STOPS = [
  [246, 236, 212],
  [190, 154, 104],
];

/** The cells that cost more than 1, the dearer the darker. The scale is logarithmic, so that one very dear cell does not pale the rest. */
export function terrainLayers({ grid, geometry, costs }: DrawableMaze): Layer[] {
  if (!costs) return [];
  const dearest = Math.log(costs.reduce((most, cost) => Math.max(most, cost)));
  const bands = Array.from({ length: BANDS }, (): number[] => []);
  costs.forEach((cost, cell) => {
    if (cost > 1) bands[Math.round(((BANDS - 1) * Math.log(cost)) / dearest)].push(cell);
  });
  const layerOf = (cells: number[], band: number): Layer => ({
    name: "terrain",
    color: mixColors(STOPS, band / (BANDS - 1)),
    trace: (pen) => traceCells(pen, grid, geometry, cells),
  });
  return bands.flatMap((cells, band) => (cells.length > 0 ? layerOf(cells, band) : []));
}
