/** An estimate of the moves left. None is ever above the true number, and none counts the blank. */
export interface Heuristic {
  measure(tiles: Uint16Array): number;
  /** The estimate if the tile at `from` slid into the blank at `to`, given that it is `before` for `tiles`. */
  afterSlide(before: number, tiles: Uint16Array, from: number, to: number): number;
  searchSubtree?: SearchSubtree | undefined;
}

/**
 * A heuristic's own, faster IDA* for the part of a round below `tiles`, where the move automaton is in `state` and `moves`
 * are left. No shorter solution may exist. It visits at most `most` states.
 */
export type SearchSubtree = (tiles: Uint16Array, state: number, moves: number, most: number) => SubtreeResult;

export interface SubtreeResult {
  visited: number;
  /** The most moves that it went down. */
  depth: number;
  /** The blank's places from here to the goal, if that was found. */
  path?: number[];
}
