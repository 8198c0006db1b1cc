import type { Board } from "../board.ts";
import { axisOf, Manhattan, stepOf } from "./tile-by-tile.ts";

/**
 * Manhattan, plus two moves for each tile that must step out of its home row or column to let others
 * by. Counting the pairs in conflict instead would overestimate.
 */
export class LinearConflict extends Manhattan {
  /** At `3 × line`: its first place, the gap between its places, and where they end. */
  private readonly spans: Int32Array;
  /** At `line × places + tile`: a bit for where in that line the tile's home is, or 0 if it is not. */
  private readonly homes: Int32Array;

  constructor(board: Board) {
    super(board);
    const { rows, cols, tiles, blank } = board;
    this.spans = new Int32Array(3 * (rows + cols));
    this.homes = new Int32Array((rows + cols) * tiles.length);
    for (let line = 0; line < rows + cols; line++) {
      const [first, gap, end] = line < rows ? [line * cols, 1, (line + 1) * cols] : [line - rows, cols, tiles.length];
      this.spans.set([first, gap, end], 3 * line);
      for (let tile = first, bit = 1; tile < end; tile += gap, bit <<= 1)
        if (tile !== blank) this.homes[line * tiles.length + tile] = bit;
    }
  }

  override measure(tiles: Uint16Array): number {
    const { spans, homes } = this;
    // Of the tiles whose home is in a line, all but the longest rising sequence must leave it.
    let leavers = 0;
    for (let line = 0; 3 * line < spans.length; line++) {
      for (let place = spans[3 * line], ends = 0; place < spans[3 * line + 2]; place += spans[3 * line + 1]) {
        const bit = homes[line * tiles.length + tiles[place]];
        if (ends & -bit) leavers++;
        ends = extended(ends, bit);
      }
    }
    return super.measure(tiles) + 2 * leavers;
  }

  /** A slide keeps the order along its own line. Across it, only the tile's home line can change. */
  override afterSlide(before: number, tiles: Uint16Array, from: number, to: number): number {
    const { lines } = this;
    const tile = tiles[from];
    const axis = axisOf(from, to);
    const home = lines[(tile << 1) | axis];
    const left = lines[(from << 1) | axis];
    const entered = lines[(to << 1) | axis];
    const step = stepOf(home, left, entered);
    if (left !== home && entered !== home) return (before + step) | 0;
    // If the tile does not lengthen the rising sequence, it is in conflict. That is worth two moves, which reverses the
    // step's sign.
    return (this.lengthens(tiles, home, tile, step > 0 ? from : to) ? before + step : before - step) | 0;
  }

  /** Whether the longest rising sequence in a line is longer with `tile` at the place `at` than with nothing there. */
  private lengthens(tiles: Uint16Array, line: number, tile: number, at: number): boolean {
    const { spans, homes } = this;
    const start = Math.imul(line, tiles.length);
    const gap = spans[3 * line + 1];
    const end = spans[3 * line + 2];

    // Fast path: usually the tile conflicts with no other.
    let earlier = 0;
    let later = 0;
    for (let place = spans[3 * line]; place < at; place = (place + gap) | 0)
      earlier |= homes[(start + tiles[place]) | 0];
    for (let place = (at + gap) | 0; place < end; place = (place + gap) | 0) later |= homes[(start + tiles[place]) | 0];
    const below = (homes[(start + tile) | 0] - 1) | 0;
    if (((earlier & ~below) | (later & below)) === 0) return true;

    let without = 0;
    for (let place = spans[3 * line]; place < at; place = (place + gap) | 0)
      without = extended(without, homes[(start + tiles[place]) | 0]);
    let withTile = extended(without, homes[(start + tile) | 0]);
    for (let place = (at + gap) | 0; place < end; place = (place + gap) | 0) {
      const bit = homes[(start + tiles[place]) | 0];
      without = extended(without, bit);
      withTile = extended(withTile, bit);
    }
    // The two lengths differ by one at most.
    return hasOddBits(without ^ withTile);
  }
}

/**
 * A step of patience sorting, on bits. The nth lowest bit of `ends` is the lowest home that ends a rising sequence of n
 * tiles. The next tile's `bit` takes the place of the first above it, if there is one. A `bit` of 0 changes nothing.
 */
function extended(ends: number, bit: number): number {
  const higher = ends & ~(bit - 1);
  return (ends ^ higher) | (higher & (higher - 1)) | bit;
}

function hasOddBits(bits: number): boolean {
  let folded = bits ^ (bits >> 16);
  folded ^= folded >> 8;
  folded ^= folded >> 4;
  folded ^= folded >> 2;
  return ((folded ^ (folded >> 1)) & 1) === 1;
}
