/** An estimate of the moves left. None is ever above the true number, and none counts the blank. */
export interface Heuristic {
  measure(tiles: Uint16Array): number;
  /** The estimate for `tiles` just after a tile slid from `from` to `to`, given that it was `before`. */
  update(before: number, tiles: Uint16Array, from: number, to: number): number;
  /**
   * A faster IDA* of its own for the part of a round below `tiles`, where the blank came from `last` and
   * `moves` are left. No shorter solution may exist. It visits at most `most` states.
   */
  searchSubtree?: ((tiles: Uint16Array, last: number, moves: number, most: number) => SubtreeResult) | undefined;
}

export interface SubtreeResult {
  visited: number;
  /** The most moves that it went down. */
  depth: number;
  /** The blank's places from here to the goal, if that was found. */
  path?: number[];
}
