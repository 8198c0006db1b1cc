import type { Board } from "../board.ts";
import type { Evaluation } from "./beam.ts";

/** The weights of a board's score, found by trial. A tile d rows or columns from home costs STEP × d + SQUARE × d². */
const STEP = 4;
const SQUARE = 1;
const CONFLICT = 12;
/** On a whole board, a tile costs this much more for each row times column that it is from home. */
const DIAGONAL = 1;
/** And this much less for being away at all: a tile that is home early mostly has to make way again. */
const FIRST_STEP = 2;

/** What both evaluations measure. A tile is named for its home, so the same tables serve for tiles and for places. */
class Distances {
  protected readonly rowOf: Uint8Array;
  protected readonly colOf: Uint8Array;

  constructor({ tiles, cols }: Board) {
    this.rowOf = Uint8Array.from(tiles, (_, place) => Math.floor(place / cols));
    this.colOf = Uint8Array.from(tiles, (_, place) => place % cols);
  }

  protected apart(a: number, b: number): number {
    return Math.abs(this.rowOf[a] - this.rowOf[b]) + Math.abs(this.colOf[a] - this.colOf[b]);
  }

  /**
   * What a slide adds to its tile's cost. Most moves on a large board push one tile nearer and the next further off,
   * which the Manhattan distance calls no gain. The square sees one if the tile that gains had further to go.
   */
  protected pull(tile: number, from: number, to: number): number {
    const along = this.rowOf[from] === this.rowOf[to] ? this.colOf : this.rowOf;
    const before = Math.abs(along[from] - along[tile]);
    const after = Math.abs(along[to] - along[tile]);
    return STEP * (after - before) + SQUARE * (after * after - before * before);
  }
}

/** Wants every tile home. Besides the pull, it counts the pairs that are in their home line but the wrong way round. */
export class WholeBoard extends Distances implements Evaluation {
  readonly wanted: number[];
  readonly followed: number[] = [];
  private readonly rows: number;
  private readonly cols: number;

  constructor(board: Board) {
    super(board);
    this.wanted = [...board.tiles].filter((tile) => tile !== board.blank);
    this.rows = board.rows;
    this.cols = board.cols;
  }

  change(boards: Uint16Array, at: number, from: number, to: number): number {
    const tile = boards[at + from];
    // A slide along a row can only enter or leave the tile's home column, and a slide along a column its home row.
    const sideways = this.rowOf[from] === this.rowOf[to];
    const lineOf = sideways ? this.colOf : this.rowOf;
    const home = lineOf[tile];
    const otherOf = sideways ? this.rowOf : this.colOf;
    const further = Math.abs(lineOf[to] - home) - Math.abs(lineOf[from] - home);
    const pull =
      this.pull(tile, from, to) +
      DIAGONAL * further * Math.abs(otherOf[to] - otherOf[tile]) +
      FIRST_STEP * (Number(to === tile) - Number(from === tile));
    const place = lineOf[to] === home ? to : from;
    if (lineOf[place] !== home) return pull;

    const gap = sideways ? this.cols : 1;
    const first = sideways ? home : home * this.cols;
    const end = first + gap * (sideways ? this.rows : this.cols);
    let conflicts = 0;
    for (let other = first; other < end; other += gap) {
      const rival = boards[at + other];
      if (lineOf[rival] === home && (other - place) * (rival - tile) < 0) conflicts++;
    }
    return pull + (place === to ? CONFLICT : -CONFLICT) * conflicts;
  }
}

/**
 * Wants a few tiles home. It counts their steps from home, and the blank's tour of those still misplaced. The pull on all
 * the other tiles then picks, among the many paths that do that, one that leaves the rest of the board better sorted.
 */
export class FewTiles extends Distances implements Evaluation {
  readonly wanted: number[];
  readonly followed: number[];
  private readonly carryWeight: number;
  private readonly tourWeight: number;

  constructor(board: Board, wanted: number[]) {
    super(board);
    const away = (tile: number) => this.apart(board.tiles.indexOf(tile), tile);
    this.wanted = wanted;
    // The blank fetches the furthest first, and picks up the others on its way back.
    this.followed = wanted.toSorted((a, b) => away(b) - away(a));
    // The pull grows with the board, and must not drown the wanted tiles.
    this.carryWeight = Math.max(board.rows, board.cols) + STEP;
    this.tourWeight = Math.round(0.6 * this.carryWeight);
  }

  change(boards: Uint16Array, at: number, from: number, to: number): number {
    const { followed } = this;
    const notes = at + this.rowOf.length;
    let carry = 0;
    let tour = 0;
    let stopBefore = to;
    let stopAfter = from;
    for (let i = 0; i < followed.length; i++) {
      const home = followed[i];
      const before = boards[notes + i];
      const after = before === from ? to : before;
      if (after !== before) carry = this.apart(after, home) - this.apart(before, home);
      if (before !== home) {
        tour -= this.apart(stopBefore, before);
        stopBefore = before;
      }
      if (after !== home) {
        tour += this.apart(stopAfter, after);
        stopAfter = after;
      }
    }
    return this.pull(boards[at + from], from, to) + this.carryWeight * carry + this.tourWeight * tour;
  }
}
