import { readOptions } from "../../options/read.ts";
import type { SearchStats } from "../../search/answer.ts";
import { BestFirst, type Graph } from "../../search/best-first.ts";
import { KeyNumbering } from "../../search/keys.ts";
import { limitOptions } from "../../search/options.ts";
import { type Board, movesThrough, OFF_BOARD, placesApart } from "../board.ts";

const STATES_PER_PAUSE = 5000;
/** Roughly how many moves it takes to carry a tile one step. */
const MOVES_PER_STEP = 5;

/**
 * Finds moves that take up to three tiles home, ignoring all other tiles. This is the fallback when a beam stalls: unlike
 * a beam, a greedy search drops no state, so it finds a path whenever there is one.
 */
export function* placeGreedily(board: Board, wanted: number[], stats: SearchStats): Generator<void, number[]> {
  if (wanted.every((tile) => board.tiles[tile] === tile)) return [];
  const search = new BestFirst(graphOfTiles(board, wanted), { ...readOptions(limitOptions), search: "greedy" });
  let outcome = search.advance(STATES_PER_PAUSE);
  for (; !outcome; outcome = search.advance(STATES_PER_PAUSE)) yield;
  if (outcome.status !== "solved") throw new Error("The board is not solvable.");
  stats.expanded += outcome.stats.expanded;
  stats.maxStored = Math.max(stats.maxStored, outcome.stats.maxStored);
  const blankPlaces = outcome.path.states.map(([blank]) => blank);
  return movesThrough(board, blankPlaces);
}

/** A state lists the place of the blank, and then of each wanted tile. */
function graphOfTiles({ tiles, targets, cols, blank: blankTile }: Board, wanted: number[]): Graph<number[]> {
  const numbering = new KeyNumbering(0);
  const firstMisplaced = (places: number[]) => places.find((place, i) => i > 0 && place !== wanted[i - 1]);
  return {
    start: [blankTile, ...wanted].map((tile) => tiles.indexOf(tile)),
    hasSolution: true,
    numberOf: (places) => numbering.numberOf(places.reduce((key, place) => key * tiles.length + place)),
    isGoal: (places) => firstMisplaced(places) === undefined,
    estimate(places) {
      const steps = wanted.reduce((sum, home, i) => sum + placesApart(places[i + 1], home, cols), 0);
      return MOVES_PER_STEP * steps + placesApart(places[0], firstMisplaced(places) ?? places[0], cols);
    },
    expand(places, frontier) {
      const [blank] = places;
      for (let move = 0; move < 4; move++) {
        const from = targets[4 * blank + move];
        if (from === OFF_BOARD) continue;
        const next = places.map((place) => (place === from ? blank : place));
        next[0] = from;
        frontier.reach(next, 1);
      }
      return true;
    },
  };
}
