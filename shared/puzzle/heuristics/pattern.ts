import { type Board, slide } from "../board.ts";
import type { Partition } from "../patterns/partitions.ts";
import { SubtreeSearch } from "../patterns/subtree-search.ts";
import { excessAt, indexOf } from "../patterns/table.ts";
import type { Heuristic } from "./heuristic.ts";
import { Manhattan } from "./tile-by-tile.ts";

/**
 * The additive pattern database heuristic: Manhattan plus the extra moves in the tables, for the partition that gives
 * the most.
 */
export class Patterns implements Heuristic {
  readonly searchSubtree: Heuristic["searchSubtree"];
  private readonly partitions: Partition[];
  private readonly manhattan: Manhattan;
  private readonly places = new Uint8Array(16);

  constructor(board: Board, partitions: Partition[]) {
    this.partitions = partitions;
    this.manhattan = new Manhattan(board);
    const subtree = board.rows === 4 ? new SubtreeSearch(board, partitions) : undefined;
    this.searchSubtree =
      subtree && ((tiles, state, moves, most) => subtree.run(this.placesOf(tiles), state, moves, most));
  }

  measure(tiles: Uint16Array): number {
    const places = this.placesOf(tiles);
    let most = 0;
    for (const partition of this.partitions) {
      let excess = 0;
      for (const pattern of partition) excess += excessAt(pattern.table, indexOf(pattern, places));
      most = Math.max(most, excess);
    }
    return this.manhattan.measure(tiles) + 2 * most;
  }

  afterSlide(_before: number, tiles: Uint16Array, from: number, to: number): number {
    slide(tiles, from, to);
    const h = this.measure(tiles);
    slide(tiles, to, from);
    return h;
  }

  private placesOf(tiles: Uint16Array): Uint8Array {
    for (let place = 0; place < tiles.length; place++) this.places[tiles[place]] = place;
    return this.places;
  }
}
