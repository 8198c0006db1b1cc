/** An estimate of the moves left. Those that are built in never overestimate, and never count the blank. */
export interface Heuristic {
  /** True if its values need not be integers. */
  readonly hasFractions?: boolean;
  /** True if it proves nothing: neither that a board is too far from the goal, nor that it is the goal. */
  readonly mayOverestimate?: boolean;
  measure(tiles: Uint16Array): number;
  /** The estimate if the tile at `from` slid into the blank at `to`, given that it is `before` for `tiles`. */
  afterSlide(before: number, tiles: Uint16Array, from: number, to: number): number;
  searchSubtree?: SearchSubtree | undefined;
}

/**
 * A faster, specialised search of the IDA* subtree below `tiles`. `state` is the move automaton's state, `moves` is how
 * many are left within the bound, and `most` limits the states visited. The caller must have ruled out any shorter
 * solution.
 */
export type SearchSubtree = (tiles: Uint16Array, state: number, moves: number, most: number) => SubtreeResult;

export interface SubtreeResult {
  visited: number;
  /** The greatest depth reached. */
  depth: number;
  /** The blank's places from here to the goal, if that was found. */
  path?: number[];
}
