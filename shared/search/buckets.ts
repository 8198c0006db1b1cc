import { enlarged } from "../arrays.ts";

/** A move raises f by 0, 1 or 2 where h is consistent, so this many buckets can serve all priorities in turn. */
const RING = 4;

/** An entry is one number, which sorts by its tie-break: that times this, plus the state. */
const STATES = 2 ** 26;

/**
 * States by a whole priority, lowest first, and among equals by a tie-break. A bucket is sorted once, when its turn comes. So a
 * state must have a priority of up to three more than the one last taken, or the same priority and a lower tie-break.
 */
export class Buckets {
  /** They begin so short that the engine keeps them in its heap, which a search of a few moves gains by. */
  private readonly buckets = [0, 1, 2, 3].map(() => new Float64Array(8));
  private readonly lengths = [0, 0, 0, 0];
  /** The bucket of the lowest priority, once the first state has come. */
  private current = -1;

  push(state: number, priority: number, tieBreak: number): void {
    const { buckets, lengths } = this;
    const bucket = priority & (RING - 1);
    if (this.current < 0) this.current = bucket;
    if (lengths[bucket] === buckets[bucket].length) buckets[bucket] = enlarged(buckets[bucket]);
    // Negated, so that the lowest sorts to the top of the stack.
    buckets[bucket][lengths[bucket]++] = state - tieBreak * STATES;
  }

  pop(): number | undefined {
    const { buckets, lengths } = this;
    for (let tries = 1; !lengths[this.current]; tries++) {
      if (tries === RING) return undefined;
      this.current = (this.current + 1) & (RING - 1);
      if (lengths[this.current] > 1) buckets[this.current].subarray(0, lengths[this.current]).sort();
    }
    return buckets[this.current][--lengths[this.current]] & (STATES - 1);
  }
}
