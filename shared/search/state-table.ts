import { enlarged } from "../arrays.ts";

/** What a state that has not been reached has: above any g, and still a small integer to the engine. */
export const ABSENT = 2 ** 30 - 1;

/**
 * An integer for each state, such as the best g known, and whether the state is closed.
 *
 * An entry is `floor + 2 × value + closed`, and one below `floor` belongs to an earlier search. So raising
 * the floor empties the table, and a short search in a large space costs only what it visits.
 */
export class StateTable {
  private entries = new Int32Array(0);
  private floor = 1;
  private highest = 0;

  /** Forgets every state. */
  clear(): void {
    this.floor = this.highest + 2;
    if (this.floor > ABSENT / 2) {
      this.entries.fill(0);
      this.floor = 1;
    }
    this.highest = this.floor;
  }

  /** Gives the memory back. */
  release(): void {
    this.entries = new Int32Array(0);
  }

  /** Makes room for the states below `count`. */
  reserve(count: number): void {
    if (count > this.entries.length) this.entries = enlarged(this.entries, Math.max(count, 2 * this.entries.length));
  }

  /** ABSENT for a state that has not been reached. */
  get(state: number): number {
    const entry = this.entries[state] - this.floor;
    return entry < 0 ? ABSENT : entry >> 1;
  }

  /** Only for a state that has been reached. */
  isClosed(state: number): boolean {
    return ((this.entries[state] - this.floor) & 1) === 1;
  }

  open(state: number, value: number): void {
    const entry = this.floor + 2 * value;
    this.entries[state] = entry;
    if (entry > this.highest) this.highest = entry;
  }

  /** Only for a state that is open. */
  close(state: number): void {
    this.entries[state]++;
  }
}
