import { least } from "../../arrays.ts";
import { distance, type Point } from "../../drawing/picture.ts";
import { badValue, checkCeiling } from "../../errors.ts";
import { describeSize, type Size } from "../../options/size.ts";
import { STEPS, type WorkBudget } from "../../work-budget.ts";
import { cellsOnOutline } from "../building/end-rules.ts";
import { findIslands, settleIslands } from "../building/masks/islands.ts";
import type { CutOut, Mask } from "../building/masks/mask.ts";
import type { IslandRule } from "../building/masks/options.ts";
import type { Ends } from "../model/ends.ts";
import { Grid } from "../model/grid.ts";
import { Regions } from "../model/regions.ts";
import { countSides, firstSide } from "../model/sides.ts";
import type { Topology } from "../model/topology/topology.ts";
import { CLEARANCE, Curve, encloses } from "./curve.ts";
import { withOutline } from "./geometry.ts";
import { Raster, SAMPLES } from "./raster.ts";
import { tilingOf } from "./tiles.ts";

/** Above this, a cell is too small for the steps of a plain outline to show. */
const MOST_PLACES = 256 * 256;

/** A part of the outline with fewer cells, such as an ear behind a thin neck, stays empty and gets no bridge. */
const FEWEST_BRIDGED = 6;

/** In cells. */
const BRIDGE_RADIUS = 0.45;

/** The cells that fit inside a mask's own curve, on a topology that has that curve, and two ends far apart. */
export function cutOutSmooth(
  mask: Mask,
  topology: Topology,
  size: Size,
  islands: IslandRule,
  work: WorkBudget,
): CutOut {
  checkCeiling("The count of rows × cols", size.rows * size.cols, MOST_PLACES, "with a smooth outline");
  work.spend(STEPS.maskPlace * Math.max(SAMPLES, 16 * size.rows * size.cols));
  const whole = new Grid(topology, size);
  const tiling = tilingOf(whole);
  const centreOf = (cell: number): Point => tiling.centre(...whole.placeOf(cell));
  const tooSmall = (): never => {
    const fault = `leaves no room for a maze in this outline at ${describeSize(size)}. Use a larger size.`;
    throw badValue("smooth", true, fault);
  };

  const raster = new Raster(mask, tiling);
  let polygons = raster.trace();
  const fitting = cellsInside(whole, new Curve(polygons.flat()), centreOf);
  if (fitting.cellCount < 2) tooSmall();
  const kept = islands === "drop" ? settleIslands(fitting, "drop") : withoutSmallIslands(fitting);
  // Along the foot of a word, bridges look like an underline and not like parts of letters.
  const joined = settleIslands(kept, "bridge", "low");
  const bridges = joined.cellsWhere((cell) => !kept.present[cell]);
  for (const cell of bridges) {
    for (let rest = joined.exits[cell]; rest; rest &= rest - 1)
      raster.paint(centreOf(cell), centreOf(joined.neighbour(cell, firstSide(rest))), BRIDGE_RADIUS);
  }
  if (bridges.length > 0) polygons = raster.trace();
  if (islands === "drop") polygons = polygons.filter(([outer]) => encloses(outer, centreOf(kept.present.indexOf(1))));

  const grid = withOutline(joined, polygons.flat());
  const withGaps = cellsOnOutline(grid);
  if (withGaps.length < 2) tooSmall();
  // A gap beside a tip, whose cell has one neighbour, would blunt the shape.
  const offTips = withGaps.filter((cell) => countSides(grid.exits[cell]) > 1);
  const ownEnds = (mask.letterAt ? acrossWord : farApart)(offTips.length > 4 ? offTips : withGaps, centreOf);
  return { grid, option: mask.option, ownEnds };
}

/** The cells whose centres have room inside the curve. Of two neighbours that it comes between, the one with less room goes. */
function cellsInside(whole: Grid, curve: Curve, centreOf: (cell: number) => Point): Grid {
  const room = Float64Array.from(whole.present, (isPlace, cell) =>
    isPlace && curve.contains(centreOf(cell)) ? curve.distanceTo(centreOf(cell), 1) : 0,
  );
  const present = Uint8Array.from(room, (radius) => +(radius >= CLEARANCE));
  const nearCurve = whole.cellsWhere((cell) => present[cell] && room[cell] < 1);
  for (const cell of nearCurve.sort((one, other) => room[one] - room[other] || one - other)) {
    for (let rest = whole.exits[cell]; rest; rest &= rest - 1) {
      const next = whole.neighbour(cell, firstSide(rest));
      if (present[next] && !curve.isClearOf(centreOf(cell), centreOf(next), CLEARANCE)) present[cell] = 0;
    }
  }
  return whole.withCells(present);
}

function withoutSmallIslands(grid: Grid): Grid {
  const regions = Regions.joinedBy(grid, grid.exits);
  const large = findIslands(grid, regions).filter(({ size }, rank) => rank === 0 || size >= FEWEST_BRIDGED);
  const roots = new Set(large.map(({ first }) => regions.rootOf(first)));
  return grid.withCells(grid.present.map((_, cell) => +roots.has(regions.rootOf(cell))));
}

/** Two of the cells that lie far apart on paper. The start is the one nearer to the top left. */
function farApart(cells: Int32Array, centreOf: (cell: number) => Point): Ends {
  const farthestFrom = (from: number): number => least(cells, (cell) => -distance(centreOf(from), centreOf(cell)));
  const one = farthestFrom(farthestFrom(cells[0]));
  const [start, goal] = [one, farthestFrom(one)].sort(
    (a, b) => centreOf(a).x + centreOf(a).y - centreOf(b).x - centreOf(b).y,
  );
  return { start, goals: [goal] };
}

/** From high in the first letter to high in the last, so that the way does not just follow the bridges along the foot. */
function acrossWord(cells: Int32Array, centreOf: (cell: number) => Point): Ends {
  const start = least(cells, (cell) => centreOf(cell).y + 2 * centreOf(cell).x);
  const others = cells.filter((cell) => cell !== start);
  return { start, goals: [least(others, (cell) => centreOf(cell).y - 2 * centreOf(cell).x)] };
}
