import { InputError } from "../../../errors.ts";
import { counted, grouped, list } from "../../../words.ts";
import type { Grid } from "../../model/grid.ts";
import { Regions } from "../../model/regions.ts";
import { bridge } from "./bridge.ts";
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
    const island = islands.get(regions.lastOf(cell));
    if (island) island.size++;
    else islands.set(regions.lastOf(cell), { first: cell, size: 1 });
  }
  return [...islands.values()].sort((a, b) => b.size - a.size);
}

/** A grid of one region, made from this one as `rule` says. */
export function settleIslands(grid: Grid, rule: IslandRule): Grid {
  const regions = Regions.joinedBy(grid, grid.exits);
  const islands = findIslands(grid, regions);
  if (islands.length === 1) return grid;
  if (rule === "error") throw refusal(grid, islands);
  const largest = regions.lastOf(islands[0].first);
  const present =
    rule === "bridge" ? bridge(grid, regions) : grid.present.map((_, cell) => +(regions.lastOf(cell) === largest));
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
