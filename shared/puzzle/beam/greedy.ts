import FlatQueue from "flatqueue";
import type { SearchStats } from "../../search/answer.ts";
import { type Board, OFF_BOARD, placesApart } from "../board.ts";

const STATES_PER_PAUSE = 5000;
/** About what it costs the blank to take a tile one step. */
const MOVES_PER_STEP = 5;

/**
 * The last resort: moves that take up to three tiles home, whatever becomes of the rest. A state is only where those
 * tiles and the blank are, and the search is greedy but drops nothing, so it finds a path whenever there is one.
 */
export function* placeGreedily(board: Board, wanted: number[], stats: SearchStats): Generator<void, number[]> {
  const { tiles, targets, cols } = board;
  const pack = (places: number[]) => places.reduceRight((state, place) => state * tiles.length + place, 0);
  const unpack = (state: number) => {
    const places: number[] = [];
    for (let rest = state; places.length <= wanted.length; rest = Math.floor(rest / tiles.length)) {
      places.push(rest % tiles.length);
    }
    return places;
  };
  const slide = ([blank, ...places]: number[], move: number) => {
    const from = targets[4 * blank + move];
    return [from, ...places.map((place) => (place === from ? blank : place))];
  };
  const estimate = ([blank, ...places]: number[]) => {
    const steps = places.reduce((sum, place, i) => sum + placesApart(place, wanted[i], cols), 0);
    const next = places.find((place, i) => place !== wanted[i]);
    return next === undefined ? 0 : MOVES_PER_STEP * steps + placesApart(blank, next, cols);
  };

  const start = [board.blank, ...wanted].map((tile) => tiles.indexOf(tile));
  const reachedBy = new Map([[pack(start), OFF_BOARD]]);
  const open = new FlatQueue<number>();
  let places = start;
  while (estimate(places) > 0) {
    for (let move = 0; move < 4; move++) {
      if (targets[4 * places[0] + move] === OFF_BOARD) continue;
      const next = slide(places, move);
      if (reachedBy.has(pack(next))) continue;
      reachedBy.set(pack(next), move);
      open.push(pack(next), estimate(next));
    }
    if (++stats.expanded % STATES_PER_PAUSE === 0) yield;
    const state = open.pop();
    if (state === undefined) throw new Error("The board is not solvable.");
    places = unpack(state);
  }
  stats.maxStored = Math.max(stats.maxStored, reachedBy.size);

  const moves: number[] = [];
  while (pack(places) !== pack(start)) {
    const move = reachedBy.get(pack(places)) as number;
    moves.push(move);
    places = slide(places, move ^ 1);
  }
  return moves.reverse();
}
