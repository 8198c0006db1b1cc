// Heuristics whose values may be fractions. They measure each board anew, since updates would add up rounding errors.

import { type Board, slide } from "../board.ts";
import type { Heuristic } from "./heuristic.ts";

/** `mayOverestimate` is for a user's function, of which nothing is known. */
export function wholeBoard(measure: Heuristic["measure"], mayOverestimate = false): Heuristic {
  return {
    hasFractions: true,
    mayOverestimate,
    measure,
    afterSlide(_before, tiles, from, to) {
      slide(tiles, from, to);
      const h = measure(tiles);
      slide(tiles, to, from);
      return h;
    },
  };
}

/** The sum of the tiles' straight-line distances from home. */
export function euclidean({ tiles: start, blank, cols }: Board): Heuristic {
  const xs = start.map((_, place) => place % cols);
  const ys = start.map((_, place) => Math.floor(place / cols));
  return wholeBoard((tiles) => {
    let sum = 0;
    for (let place = 0; place < tiles.length; place++) {
      const dx = xs[tiles[place]] - xs[place];
      const dy = ys[tiles[place]] - ys[place];
      if (tiles[place] !== blank) sum += Math.sqrt(dx * dx + dy * dy);
    }
    return sum;
  });
}
