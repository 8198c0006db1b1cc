import { badFile } from "../../errors.ts";
import { quote } from "../../words.ts";
import type { Grid } from "../model/grid.ts";
import { firstSide } from "../model/sides.ts";
import { readList } from "../model/stored-extras.ts";
import { CLEARANCE, Curve, Ring, signedArea } from "./curve.ts";
import { withOutline } from "./geometry.ts";
import { tilingOf } from "./tiles.ts";

/** In cells. No outline that we make is longer. */
const LONGEST = 20_000;

/** The grid with a stored `outline`, which must have room for its cells and for every passage between them. */
export function withStoredOutline(grid: Grid, given: unknown): Grid {
  if (given === undefined) return grid;
  const { topology } = grid;
  if (!topology.isRectangular && topology.shape !== "hex")
    throw badFile("outline is for square or hex cells, with no wrap or crossings.");
  const { width, height, centre } = tilingOf(grid);
  const outline = readList("outline", given).map((ring, i) => {
    const points = readList(`outline[${i}]`, ring).map((point, j) => {
      const [x, y, more] = readList(`outline[${i}][${j}]`, point);
      const isWithin = (value: unknown, most: number): value is number =>
        typeof value === "number" && value >= -0.5 && value <= most + 0.5;
      if (isWithin(x, width) && isWithin(y, height) && more === undefined) return { x, y };
      throw badFile(`outline[${i}][${j}] must be a point [x, y] within the maze, not ${quote(point)}.`);
    });
    if (points.length < 3) throw badFile(`outline[${i}] must have three points or more.`);
    return points;
  });
  const rings = outline.map((points) => new Ring(points));
  if (rings.reduce((sum, { length }) => sum + length, 0) > LONGEST) throw badFile("outline is too long.");
  if (outline.reduce((sum, points) => sum + signedArea(points), 0) <= 0) throw badFile("outline must run clockwise.");

  const curve = new Curve(outline);
  for (const cell of grid.cellsWhere(() => true)) {
    const here = centre(...grid.placeOf(cell));
    let fits = curve.contains(here);
    for (let rest = curve.distanceTo(here, 1) < 1 ? grid.exits[cell] : 0; rest; rest &= rest - 1)
      fits &&= curve.isClearOf(here, centre(...grid.placeOf(grid.neighbour(cell, firstSide(rest)))), CLEARANCE / 2);
    if (!fits) throw badFile(`outline leaves no room for the cell at ${grid.placeOf(cell)}.`);
  }
  return withOutline(grid, outline);
}
