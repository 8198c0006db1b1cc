import type { Board } from "../board.ts";
import type { Evaluation } from "./beam.ts";

/** The weights of a board's score, found by trial. A tile d rows or columns from home costs STEP × d + SQUARE × d². */
const STEP = 4;
const SQUARE = 1;
const CONFLICT = 12;
/** On a whole board, a tile costs this much more for each row times column that it is from home. */
const DIAGONAL = 1;
/** A tile costs this much less once it is away from home, since one that arrives early usually has to move again. */
const FIRST_STEP = 2;

/**
 * The distances that both evaluations use. A tile's number is its goal position, so the tables serve for tiles and
 * places.
 */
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
   * The change in a tile's distance cost when it slides. On a large board, most moves bring one tile nearer and push
   * the next away, which leaves the Manhattan distance unchanged. The squared term favours the tile that has further to
   * go.
   */
  protected distanceChange(tile: number, from: number, to: number): number {
    const along = this.rowOf[from] === this.rowOf[to] ? this.colOf : this.rowOf;
    const before = Math.abs(along[from] - along[tile]);
    const after = Math.abs(along[to] - along[tile]);
    return STEP * (after - before) + SQUARE * (after * after - before * before);
  }
}

/**
 * Scores a board for solving all of it: each tile's distance cost, plus the pairs that are in their home line in the
 * wrong order.
 */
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
    const distanceChange =
      this.distanceChange(tile, from, to) +
      DIAGONAL * further * Math.abs(otherOf[to] - otherOf[tile]) +
      FIRST_STEP * (Number(to === tile) - Number(from === tile));
    const place = lineOf[to] === home ? to : from;
    if (lineOf[place] !== home) return distanceChange;

    const gap = sideways ? this.cols : 1;
    const first = sideways ? home : home * this.cols;
    const end = first + gap * (sideways ? this.rows : this.cols);
    let conflicts = 0;
    for (let other = first; other < end; other += gap) {
      const otherTile = boards[at + other];
      if (lineOf[otherTile] === home && (other - place) * (otherTile - tile) < 0) conflicts++;
    }
    return distanceChange + (place === to ? CONFLICT : -CONFLICT) * conflicts;
  }
}

/**
 * Scores a board for placing a few tiles: their distance from home, plus the blank's trip to those still misplaced. The
 * distance cost of all other tiles breaks ties, in favour of paths that leave the rest of the board better sorted.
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
    // The other tiles' distance cost grows with the board, so these weights must grow too.
    this.carryWeight = Math.max(board.rows, board.cols) + STEP;
    this.tourWeight = Math.round(0.6 * this.carryWeight);
  }

  change(boards: Uint16Array, at: number, from: number, to: number): number {
    const { followed } = this;
    const positions = at + this.rowOf.length;
    let carry = 0;
    let tour = 0;
    let stopBefore = to;
    let stopAfter = from;
    for (let i = 0; i < followed.length; i++) {
      const home = followed[i];
      const before = boards[positions + i];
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
    return this.distanceChange(boards[at + from], from, to) + this.carryWeight * carry + this.tourWeight * tour;
  }
}
