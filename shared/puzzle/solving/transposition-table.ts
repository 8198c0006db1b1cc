import { StateTable } from "../../search/state-table.ts";
import { BoardSet } from "./board-set.ts";

/** Keeps IDA* out of cycles. For each board it stores the lowest g over all rounds, and the lowest in this round. */
export class TranspositionTable {
  private readonly boards: BoardSet;
  private readonly allRounds = new StateTable();
  private readonly thisRound = new StateTable();

  constructor(places: number) {
    this.boards = new BoardSet(places);
  }

  get size(): number {
    return this.boards.size;
  }

  beginRound(): void {
    this.thisRound.clear();
  }

  /** Whether no shorter path to this board is known, and no path as short has been taken in this round. */
  isWorthwhile(tiles: Uint16Array, g: number): boolean {
    const state = this.boards.numberOf(tiles);
    this.allRounds.reserve(this.size);
    this.thisRound.reserve(this.size);
    if (g > this.allRounds.get(state) || g >= this.thisRound.get(state)) return false;
    this.allRounds.open(state, g);
    this.thisRound.open(state, g);
    return true;
  }
}
