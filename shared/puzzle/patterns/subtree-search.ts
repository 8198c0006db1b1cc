import { type Board, placesApart } from "../board.ts";
import type { SubtreeResult } from "../heuristics/heuristic.ts";
import type { Partition } from "./partitions.ts";
import { APART, BUDGET, ENTRY, MEMORY_SIZE, PATH, PATTERN, TARGET, TERM, TILE, visit } from "./subtree-loop.ts";
import { excessAt, indexOf, type Pattern, PLACE_BITS } from "./table.ts";

/** Sets up the memory of the loop in subtree-loop.ts, for a 4×4 board with four partitions of three patterns. */
export class SubtreeSearch {
  private readonly blank: number;
  private readonly patterns: Pattern[];
  private readonly tables: Uint8Array[];
  private readonly memory = new Int32Array(MEMORY_SIZE);

  constructor({ blank, targets }: Board, partitions: Partition[]) {
    const { memory } = this;
    this.blank = blank;
    this.patterns = partitions.flat();
    this.tables = this.patterns.map(({ table }) => table);
    memory.set(targets, TARGET);
    for (const [pattern, { tiles, turned }] of this.patterns.entries()) {
      const partition = Math.floor(pattern / 3);
      for (const [i, tile] of tiles.entries()) {
        memory[PATTERN + 4 * tile + partition] = pattern;
        for (const [place, there] of turned.entries()) {
          memory[APART + 16 * tile + place] = placesApart(tile, place, 4);
          memory[TERM + 4 * (16 * tile + place) + partition] = there << (PLACE_BITS * i);
        }
      }
    }
  }

  /** As `Heuristic.searchSubtree`, for the board that has each tile at its entry in `places`. */
  run(places: Uint8Array, last: number, moves: number, most: number): SubtreeResult {
    const { memory, patterns } = this;
    let totals = 0;
    for (let tile = 0; tile < 16; tile++) {
      memory[TILE + places[tile]] = tile;
      totals += memory[APART + 16 * tile + places[tile]];
    }
    for (let pattern = 0; pattern < patterns.length; pattern++) {
      const index = indexOf(patterns[pattern], places);
      const excess = excessAt(patterns[pattern].table, index);
      memory[ENTRY + pattern] = 4 * index + excess;
      totals += excess << (8 + 5 * Math.floor(pattern / 3));
    }
    memory[BUDGET] = most;
    memory.fill(-1, PATH, PATH + moves);
    const stopped = visit(memory, this.tables, places[this.blank], last, totals, moves);
    let depth = 0;
    while (depth < moves && memory[PATH + moves - depth - 1] >= 0) depth++;
    if (memory[BUDGET] < 0) return { visited: most, depth };
    const visited = most - memory[BUDGET];
    return stopped
      ? { visited, depth, path: [...memory.subarray(PATH, PATH + moves + 1)].reverse() }
      : { visited, depth };
  }
}
