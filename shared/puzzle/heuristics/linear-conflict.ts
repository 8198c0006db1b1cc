import { type Board, slide } from "../board.ts";
import { Manhattan } from "./tile-by-tile.ts";

/**
 * Manhattan, plus two moves for each tile that must step out of its home row or column to let others
 * by. Counting the pairs in conflict instead would overestimate.
 */
export class LinearConflict extends Manhattan {
  private readonly rows: number;
  private readonly cols: number;
  /** `ends[n]` is the lowest tile that ends a rising sequence of n + 1. */
  private readonly ends: Uint16Array;

  constructor(board: Board) {
    super(board);
    this.rows = board.rows;
    this.cols = board.cols;
    this.ends = new Uint16Array(Math.max(board.rows, board.cols));
  }

  override measure(tiles: Uint16Array): number {
    let leavers = 0;
    for (let row = 0; row < this.rows; row++) leavers += this.mustLeave(tiles, true, row);
    for (let column = 0; column < this.cols; column++) leavers += this.mustLeave(tiles, false, column);
    return super.measure(tiles) + 2 * leavers;
  }

  /** A slide keeps the order along its own line. Across it, only the tile's home line can change. */
  override update(before: number, tiles: Uint16Array, from: number, to: number): number {
    const moved = super.update(before, tiles, from, to);
    const tile = tiles[to];
    const isRow = this.rowOf[from] !== this.rowOf[to];
    const lineOf = isRow ? this.rowOf : this.colOf;
    const home = lineOf[tile];
    if (home !== lineOf[from] && home !== lineOf[to]) return moved;

    const leaversNow = this.mustLeave(tiles, isRow, home);
    slide(tiles, to, from);
    const leaversBefore = this.mustLeave(tiles, isRow, home);
    slide(tiles, from, to);
    return moved + 2 * (leaversNow - leaversBefore);
  }

  /** Of the tiles whose home is in a line, all but the longest sequence that is in order must leave it. */
  private mustLeave(tiles: Uint16Array, isRow: boolean, line: number): number {
    const { ends, blank, cols } = this;
    const lineOf = isRow ? this.rowOf : this.colOf;
    const end = isRow ? (line + 1) * cols : tiles.length;
    let longest = 0;
    let leavers = 0;
    for (let place = isRow ? line * cols : line; place < end; place += isRow ? 1 : cols) {
      const tile = tiles[place];
      if (tile === blank || lineOf[tile] !== line) continue;
      let length = longest;
      while (length > 0 && ends[length - 1] > tile) length--;
      ends[length] = tile;
      if (length === longest) longest++;
      else leavers++;
    }
    return leavers;
  }
}
