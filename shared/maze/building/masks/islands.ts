import { InputError } from "../../../errors.ts";
import { counted, grouped, list } from "../../../words.ts";
import { breadthFirst, sideBack } from "../../model/breadth-first.ts";
import type { Grid } from "../../model/grid.ts";
import { Regions } from "../../model/regions.ts";
import { firstSide } from "../../model/sides.ts";
import type { IslandRule } from "./options.ts";

const MOST_LISTED = 12;

interface Island {
  first: number;
  size: number;
}

/** Largest first, and equal ones in reading order. */
export function findIslands(grid: Grid, regions: Regions = Regions.joinedBy(grid, grid.exits)): Island[] {
  const islands = new Map<number, Island>();
  for (let cell = 0; cell < grid.size; cell++) {
    if (!grid.present[cell]) continue;
    const island = islands.get(regions.rootOf(cell));
    if (island) island.size++;
    else islands.set(regions.rootOf(cell), { first: cell, size: 1 });
  }
  return [...islands.values()].sort((a, b) => b.size - a.size);
}

/** A grid of one region, made from this one as `rule` says. Of equally short bridges it takes the highest, or else the lowest. */
export function settleIslands(grid: Grid, rule: IslandRule, prefer: "high" | "low" = "high"): Grid {
  const regions = Regions.joinedBy(grid, grid.exits);
  const islands = findIslands(grid, regions);
  if (islands.length === 1) return grid;
  if (rule === "error") throw refusal(grid, islands);
  const largest = regions.rootOf(islands[0].first);
  const present =
    rule === "bridge"
      ? bridge(grid, regions, prefer)
      : grid.present.map((_, cell) => +(regions.rootOf(cell) === largest));
  return grid.withCells(present);
}

function refusal(grid: Grid, islands: Island[]): InputError {
  const told = islands
    .slice(0, MOST_LISTED)
    .map(({ size, first }) => `${counted(size, "cell")} at ${grid.placeOf(first)}`);
  if (islands.length > MOST_LISTED) told.push(`${grouped(islands.length - MOST_LISTED)} more`);
  return new InputError(
    `The mask is in ${counted(islands.length, "region")} that do not touch: ${list(told, "and")}. Set islands to drop, which keeps the largest, or to bridge, which joins them.`,
    { option: "mask" },
  );
}

/** A strip is packed as length × LENGTH_UNIT + 8 × the rank of its cell + side, so that sorting the numbers sorts by length. */
const LENGTH_UNIT = 2 ** 28;

/** The grid's `present`, plus the shortest strips of cells that join its `regions`, found as in Kruskal's algorithm. It merges `regions` as it goes. */
function bridge(grid: Grid, regions: Regions, prefer: "high" | "low"): Uint8Array {
  const whole = grid.whole();
  const { exits } = whole;
  const { distances, order } = breadthFirst(whole, exits, cellsOf(grid));
  const towardIsland = (cell: number): number => whole.neighbour(cell, sideBack(whole, distances, cell, exits[cell]));

  // All islands grow at once, until every empty place belongs to the nearest.
  for (const cell of order.subarray(grid.cellCount)) regions.join(cell, towardIsland(cell));

  // A strip can be laid wherever two islands' territories meet.
  const strips: number[] = [];
  // This is its own inverse.
  const rank = (cell: number): number => (prefer === "high" ? cell : whole.size - cell);
  for (let cell = 0; cell < whole.size; cell++) {
    for (let rest = exits[cell]; rest; rest &= rest - 1) {
      const other = whole.neighbour(cell, firstSide(rest));
      if (other < cell || regions.rootOf(other) === regions.rootOf(cell)) continue;
      strips.push((distances[cell] + distances[other]) * LENGTH_UNIT + 8 * rank(cell) + firstSide(rest));
    }
  }

  const present = grid.present.slice();
  for (const strip of Float64Array.from(strips).sort()) {
    const cell = rank((strip % LENGTH_UNIT) >> 3);
    const other = whole.neighbour(cell, strip % 8);
    if (!regions.join(cell, other)) continue;
    for (const end of [cell, other]) for (let at = end; !present[at]; at = towardIsland(at)) present[at] = 1;
  }
  return present;
}

function* cellsOf({ present }: Grid): Iterable<number> {
  for (let cell = 0; cell < present.length; cell++) if (present[cell]) yield cell;
}
