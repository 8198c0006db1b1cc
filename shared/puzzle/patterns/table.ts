import type { Size } from "../../options/size.ts";
import { OFF_BOARD, placesApart, targetsOn } from "../board.ts";

// A pattern table gives, for each placement of a few tiles, the moves of those tiles needed to bring them home. That is
// their Manhattan distance plus an even number, so the table stores half of that number, the "excess". It is capped at
// two bits: higher values are rare, and a smaller table has fewer cache misses.

/** A placement's index has four bits for each tile's place, so a slide changes it by one addition. */
export const PLACE_BITS = 4;
const MOST_EXCESS = 3;

/** Some tiles and their table. Where the table was made for a turned board, `turned` maps a place onto that one. */
export interface Pattern {
  tiles: readonly number[];
  table: Uint8Array;
  turned: readonly number[];
}

/** `places` tells where each tile is. */
export function indexOf({ tiles, turned }: Pattern, places: Uint8Array): number {
  let index = 0;
  for (let i = 0; i < tiles.length; i++) index |= turned[places[tiles[i]]] << (PLACE_BITS * i);
  return index;
}

export function excessAt(table: Uint8Array, index: number): number {
  return (table[index >> 2] >> ((index & 3) << 1)) & MOST_EXCESS;
}

/**
 * Builds a table by breadth-first search from the goal of the tiles in `homes`, on a board of up to 16 places. Other
 * tiles move for free, so a state is a placement plus the region that the blank can reach, as a bit mask of places.
 * Without `blank`, the table is valid for any home of the blank.
 */
export function buildTable(size: Size, homes: readonly number[], blank?: number): Uint8Array {
  const placements = 1 << (PLACE_BITS * homes.length);
  const table = new Uint8Array(placements / 4);
  const reached = new Uint16Array(placements);
  let frontier = new Uint16Array(placements);
  let next = new Uint16Array(placements);
  const around = neighbourhoods(size);
  const apart = Uint8Array.from({ length: 256 }, (_, pair) => placesApart(pair >> 4, pair & 15, size.cols));

  function expand(index: number, moves: number): boolean {
    let taken = 0;
    let manhattan = 0;
    for (let i = 0; i < homes.length; i++) {
      const place = (index >> (PLACE_BITS * i)) & 15;
      taken |= 1 << place;
      manhattan += apart[16 * homes[i] + place];
    }
    let region = frontier[index] & ~taken & ~reached[index];
    if (!region) return false;
    for (let before = 0; region !== before; region |= around[region] & ~taken) before = region;

    if (!reached[index]) table[index >> 2] |= Math.min((moves - manhattan) / 2, MOST_EXCESS) << ((index & 3) << 1);
    reached[index] |= region;
    for (let i = 0; i < homes.length; i++) {
      const place = (index >> (PLACE_BITS * i)) & 15;
      for (let free = around[1 << place] & region; free; free &= free - 1) {
        next[index + ((31 - Math.clz32(free & -free) - place) << (PLACE_BITS * i))] |= 1 << place;
      }
    }
    return true;
  }

  const goal = homes.reduce((index, home, i) => index | (home << (PLACE_BITS * i)), 0);
  frontier[goal] = blank === undefined ? around.length - 1 : 1 << blank;
  for (let moves = 0, grew = true; grew; moves++) {
    grew = false;
    for (let index = 0; index < placements; index++) if (frontier[index] && expand(index, moves)) grew = true;
    [frontier, next] = [next, frontier.fill(0)];
  }
  return table;
}

/** For each set of places, the places next to any of them. */
function neighbourhoods(size: Size): Uint16Array {
  const targets = targetsOn(size);
  const around = new Uint16Array(1 << (size.rows * size.cols));
  for (let place = 0; place < size.rows * size.cols; place++) {
    let own = 0;
    for (const target of targets.subarray(4 * place, 4 * place + 4)) if (target !== OFF_BOARD) own |= 1 << target;
    for (let lower = 0; lower < 1 << place; lower++) around[(1 << place) | lower] = around[lower] | own;
  }
  return around;
}
