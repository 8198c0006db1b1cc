import { type Board, legalMoves, OFF_BOARD, placesApart } from "../board.ts";
import type { SubtreeResult } from "../heuristics/heuristic.ts";
import { withoutDuplicates } from "../solving/move-automaton.ts";
import type { Partition } from "./partitions.ts";
import {
  BUDGET,
  ENTRY,
  LEGAL,
  loop,
  NO_SLACK,
  ONE_EACH,
  PATH,
  SLACK_BITS,
  SLIDE,
  STATE,
  TARGET,
  TILE,
} from "./subtree-loop.ts";
import { excessAt, indexOf, type Pattern, PLACE_BITS } from "./table.ts";

/** The search that the shared memory is set up for. Another search must set it up again before it runs. */
let owner: SubtreeSearch | undefined;

/** Sets up the memory of the loop in subtree-loop.ts, for a 4×4 board with four partitions of three patterns. */
export class SubtreeSearch {
  private readonly board: Board;
  private readonly patterns: Pattern[];

  constructor(board: Board, partitions: Partition[]) {
    this.board = board;
    this.patterns = partitions.flat();
  }

  /** As `Heuristic.searchSubtree`, for the board that has each tile at its entry in `places`. */
  run(places: Uint8Array, state: number, moves: number, most: number): SubtreeResult {
    if (owner !== this) this.takeOver();
    const { memory } = loop;
    const { patterns } = this;
    const { blank } = this.board;
    let manhattan = 0;
    for (let tile = 0; tile < 16; tile++) {
      memory[TILE + places[tile]] = tile;
      if (tile !== blank) manhattan += placesApart(tile, places[tile], 4);
    }
    let slacks = NO_SLACK + ONE_EACH * ((moves - manhattan) >> 1);
    for (let pattern = 0; pattern < patterns.length; pattern++) {
      const index = indexOf(patterns[pattern], places);
      const excess = excessAt(patterns[pattern].table, index);
      memory[ENTRY + pattern] = 4 * index + excess;
      slacks -= excess << (SLACK_BITS * Math.floor(pattern / 3));
    }
    memory[BUDGET] = most;
    memory.fill(-1, PATH, PATH + moves);
    const stopped = loop.visit(places[blank], STATE + 5 * state, slacks, moves);
    let depth = 0;
    while (depth < moves && memory[PATH + moves - depth - 1] >= 0) depth++;
    if (memory[BUDGET] < 0) return { visited: most, depth };
    const visited = most - memory[BUDGET];
    return stopped
      ? { visited, depth, path: [...memory.subarray(PATH, PATH + moves + 1)].reverse() }
      : { visited, depth };
  }

  private takeOver(): void {
    const { memory, tables } = loop;
    const { targets } = this.board;
    owner = this;
    memory.fill(0);
    memory.set(targets, TARGET);
    memory.set(legalMoves(this.board), LEGAL);

    const { allowed, next } = withoutDuplicates();
    for (const [state, moves] of allowed.entries()) {
      for (let move = 0; move < 4; move++) memory[STATE + 5 * state + move] = STATE + 5 * next[4 * state + move];
      memory[STATE + 5 * state + 4] = moves;
    }

    for (const [pattern, { tiles, table, turned }] of this.patterns.entries()) {
      const partition = Math.floor(pattern / 3);
      tables[pattern] = table;
      for (const [i, tile] of tiles.entries()) {
        for (let at = 0; at < targets.length; at++) {
          const from = targets[at];
          if (from === OFF_BOARD) continue;
          const to = at >> 2;
          const slide = SLIDE + 16 * (4 * tile + (at & 3));
          if (placesApart(tile, to, 4) > placesApart(tile, from, 4)) memory[slide] |= 1 << to;
          memory[slide + 2 * partition + 1] = pattern;
          memory[slide + 2 * partition + 2] = (turned[to] - turned[from]) << (PLACE_BITS * i);
        }
      }
    }
  }
}
