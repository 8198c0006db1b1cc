import { UNLIMITED } from "./limits.ts";

/**
 * The best g known for each state, and whether the state is closed.
 *
 * An entry is `floor + 2g + closed`, and one below `floor` belongs to an earlier search. So raising
 * the floor empties the table, and a short search in a large space costs only what it visits.
 */
export class StateTable {
  private entries = new Int32Array(0);
  private floor = 1;
  private highest = 0;

  /** Forgets every state. */
  clear(): void {
    this.floor = this.highest + 2;
    if (this.floor > UNLIMITED / 2) {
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
    if (count <= this.entries.length) return;
    const larger = new Int32Array(Math.max(count, 2 * this.entries.length));
    larger.set(this.entries);
    this.entries = larger;
  }

  /** UNLIMITED for a state that has not been reached. */
  g(state: number): number {
    const entry = this.entries[state] - this.floor;
    return entry < 0 ? UNLIMITED : entry >> 1;
  }

  /** Only for a state that has been reached. */
  isClosed(state: number): boolean {
    return ((this.entries[state] - this.floor) & 1) === 1;
  }

  open(state: number, g: number): void {
    const entry = this.floor + 2 * g;
    this.entries[state] = entry;
    if (entry > this.highest) this.highest = entry;
  }

  close(state: number): void {
    this.entries[state]++;
  }
}
