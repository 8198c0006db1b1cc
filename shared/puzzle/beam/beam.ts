import { Random } from "../../random.ts";
import type { SearchStats } from "../../search/answer.ts";
import { type Board, OFF_BOARD } from "../board.ts";
import { BucketQueue } from "./bucket-queue.ts";

/** The goal and the scoring function of a beam search. Lower scores are better. */
export interface Evaluation {
  /** The tiles to bring home. Boards that agree on these and on the blank count as one. */
  wanted: number[];
  /** The tiles whose positions are stored, in this order, after each board in `boards`. */
  followed: number[];
  /** How much worse the board that starts at `boards[at]` gets if the tile at `from` slides into the blank at `to`. */
  change(boards: Uint16Array, at: number, from: number, to: number): number;
}

/**
 * A step is stored as `4 × parent + move`, where `parent` is a rank in the previous layer. Up to this width it fits 16
 * bits.
 */
const MAX_WIDTH = 1 << 14;
/** The most steps stored over all the layers of a search: 8 MB. */
const MAX_STEPS = 1 << 22;
/** The most tiles stored in one layer. Two layers are held at once: 8 MB. */
const MAX_PLACES = 1 << 21;
/** A beam has stalled when this many layers have brought no better board. */
const PATIENCE = 60;
const BLANK_KEY = 1;
const STATES_PER_PAUSE = 20_000;

/** The boards at one depth. The arrays are indexed by rank, best first. */
class Layer {
  size = 0;
  /** The offset of its first board in `Beam.boards`. */
  start = 0;
  readonly blanks = new Uint16Array(MAX_WIDTH);
  readonly scores = new Int32Array(MAX_WIDTH);
  readonly hashes = new Int32Array(MAX_WIDTH);
  /** How many wanted tiles are not home. */
  readonly misplaced = new Uint16Array(MAX_WIDTH);
}

/**
 * Beam search: a breadth-first search that keeps only the best boards of each layer. Its buffers are reused between
 * searches.
 */
export class Beam {
  private readonly stats: SearchStats;
  private readonly boards = new Uint16Array(2 * MAX_PLACES);
  private readonly steps = new Uint16Array(MAX_STEPS);
  private readonly candidates = new BucketQueue(4 * MAX_WIDTH);
  /** A hash is the sum of key(tile) × key(place), so a move changes two terms. A tile not wanted has key 0. */
  private readonly placeKeys: Int32Array;
  private readonly tileKeys: Int32Array;
  private readonly random = new Random("beam");
  private layer = new Layer();
  private spare = new Layer();
  private pauseAt = 0;

  constructor(places: number, stats: SearchStats) {
    this.stats = stats;
    this.placeKeys = new Int32Array(places).map(() => this.random.next());
    this.tileKeys = new Int32Array(places);
  }

  /**
   * The moves that bring the wanted tiles home or, if the beam stalls, fills its memory or reaches `maxDepth`, lead to
   * the best board met.
   */
  *search(board: Board, evaluation: Evaluation, breadth: number, maxDepth = Infinity): Generator<void, number[]> {
    const width = Math.min(
      breadth,
      MAX_WIDTH,
      Math.floor(MAX_PLACES / (board.tiles.length + evaluation.followed.length)),
    );
    const { stats } = this;
    let best = { depth: 0, score: 0 };
    this.begin(board, evaluation);
    if (this.layer.misplaced[0] === 0) return [];

    // Each layer's steps have `width` entries to themselves, so a depth and a rank are enough to trace the path back.
    const lastDepth = Math.min(maxDepth, Math.floor(MAX_STEPS / width) - 1);
    for (let depth = 1; depth <= Math.min(lastDepth, best.depth + PATIENCE); depth++) {
      stats.expanded += this.layer.size;
      this.scoreMoves(board, evaluation, (depth - 1) * width);
      const arrived = this.keepBest(board, evaluation, depth * width, width);
      // Of earlier layers only the steps are kept, and no boards.
      stats.maxStored = Math.max(stats.maxStored, this.spare.size + this.layer.size);
      if (arrived >= 0) return this.movesTo(arrived, depth, width);
      if (this.layer.size === 0) break;
      if (this.layer.scores[0] < best.score) best = { depth, score: this.layer.scores[0] };
      if (stats.expanded >= this.pauseAt) {
        this.pauseAt = stats.expanded + STATES_PER_PAUSE;
        yield;
      }
    }
    return this.movesTo(0, best.depth, width);
  }

  private begin({ tiles, blank }: Board, { wanted, followed }: Evaluation): void {
    const { layer, boards, tileKeys } = this;
    tileKeys.fill(0);
    for (const tile of wanted) tileKeys[tile] = this.random.next() | 1;
    boards.set(tiles);
    boards.set(
      followed.map((tile) => tiles.indexOf(tile)),
      tiles.length,
    );
    layer.size = 1;
    layer.start = layer.scores[0] = layer.hashes[0] = 0;
    layer.blanks[0] = tiles.indexOf(blank);
    layer.misplaced[0] = wanted.filter((tile) => tiles[tile] !== tile).length;
  }

  /** Scores every move from the current layer without copying a board, since most moves are then discarded. */
  private scoreMoves({ tiles, targets }: Board, evaluation: Evaluation, firstStep: number): void {
    const { boards, steps, candidates, tileKeys, placeKeys } = this;
    const { size, start, blanks, scores, hashes } = this.layer;
    const stride = tiles.length + evaluation.followed.length;
    candidates.clear();
    for (let rank = 0; rank < size; rank++) {
      const at = start + rank * stride;
      const to = blanks[rank];
      const back = firstStep === 0 ? -1 : (steps[firstStep + rank] & 3) ^ 1;
      for (let move = 0; move < 4; move++) {
        const from = targets[4 * to + move];
        if (from === OFF_BOARD || move === back) continue;
        const hash = hashes[rank] + Math.imul(tileKeys[boards[at + from]] - BLANK_KEY, placeKeys[to] - placeKeys[from]);
        candidates.push(4 * rank + move, scores[rank] + evaluation.change(boards, at, from, to), hash | 0);
      }
    }
  }

  /** Builds the next layer from the best moves. Returns the rank of a board with every wanted tile home, or -1. */
  private keepBest(
    { tiles, targets, blank }: Board,
    { followed }: Evaluation,
    firstStep: number,
    width: number,
  ): number {
    const { boards, steps, candidates, tileKeys, layer: old, spare: layer } = this;
    const stride = tiles.length + followed.length;
    this.layer = layer;
    this.spare = old;
    layer.start = MAX_PLACES - old.start;
    layer.size = candidates.pick(width, steps, firstStep);
    for (let rank = 0; rank < layer.size; rank++) {
      const step = steps[firstStep + rank];
      const parent = step >> 2;
      const source = old.start + parent * stride;
      const at = layer.start + rank * stride;
      const to = old.blanks[parent];
      const from = targets[4 * to + (step & 3)];
      const tile = boards[source + from];
      boards.copyWithin(at, source, source + stride);
      boards[at + to] = tile;
      boards[at + from] = blank;
      for (let i = 0; i < followed.length; i++) if (followed[i] === tile) boards[at + tiles.length + i] = to;
      layer.blanks[rank] = from;
      layer.scores[rank] = candidates.scores[step];
      layer.hashes[rank] = candidates.hashes[step];
      layer.misplaced[rank] = old.misplaced[parent];
      if (tileKeys[tile] !== 0) layer.misplaced[rank] += Number(from === tile) - Number(to === tile);
      if (layer.misplaced[rank] === 0) return rank;
    }
    return -1;
  }

  private movesTo(last: number, length: number, width: number): number[] {
    const moves: number[] = [];
    for (let depth = length, rank = last; depth > 0; depth--) {
      const step = this.steps[depth * width + rank];
      moves.push(step & 3);
      rank = step >> 2;
    }
    return moves.reverse();
  }
}
