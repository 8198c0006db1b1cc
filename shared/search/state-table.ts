import { enlarged } from "../arrays.ts";

/** The value of a state that has not been reached. It is above any g, and fits V8's small integers. */
export const ABSENT = 2 ** 30 - 1;

/**
 * Stores an integer for each state, such as its best g, and whether the state is closed.
 *
 * An entry is `floor + 2 × value + closed`. An entry below `floor` is from an earlier search, so raising the floor
 * clears the table in constant time.
 */
export class StateTable {
  private entries = new Int32Array(0);
  private floor = 1;
  private highest = 0;

  clear(): void {
    this.floor = this.highest + 2;
    if (this.floor > ABSENT / 2) {
      this.entries.fill(0);
      this.floor = 1;
    }
    this.highest = this.floor;
  }

  /** Frees the memory. */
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

  /** The state must have been reached. */
  isClosed(state: number): boolean {
    return ((this.entries[state] - this.floor) & 1) === 1;
  }

  open(state: number, value: number): void {
    const entry = this.floor + 2 * value;
    this.entries[state] = entry;
    if (entry > this.highest) this.highest = entry;
  }

  /** The state must be open. */
  close(state: number): void {
    this.entries[state]++;
  }
}
