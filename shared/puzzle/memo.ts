import { StateTable } from "../search/state-table.ts";
import { BoardSet } from "./board-set.ts";

/**
 * What IDA* remembers when it could otherwise go round in circles for ever: the lowest g of each
 * board over all rounds, and whether this round has been there by that g.
 */
export class Memo {
  private readonly boards: BoardSet;
  private readonly ever = new StateTable();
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

  /** Whether no shorter way to this board is known, and no way as short has been taken in this round. */
  isWorthwhile(tiles: Uint16Array, g: number): boolean {
    const state = this.boards.numberOf(tiles);
    this.ever.reserve(this.size);
    this.thisRound.reserve(this.size);
    if (g > this.ever.g(state) || g >= this.thisRound.g(state)) return false;
    this.ever.open(state, g);
    this.thisRound.open(state, g);
    return true;
  }
}
