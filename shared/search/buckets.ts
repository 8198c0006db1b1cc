import { enlarged } from "../arrays.ts";

/** A move raises f by 0, 1 or 2 where h is consistent, so this many buckets can serve all priorities in turn. */
const RING = 4;

/**
 * States by a whole priority, lowest first, and among equals the newest first, in constant time. A priority must be that of
 * the state last taken, or up to three more.
 */
export class Buckets {
  /** The stacks are interleaved: bucket b has the entries b, b + RING, b + 2 × RING and so on. */
  private states = new Int32Array(4 * RING);
  /** Where each bucket's next entry goes. */
  private readonly tops = [0, 1, 2, 3];
  /** The bucket of the lowest priority, once the first state has come. */
  private current = -1;

  push(state: number, priority: number): void {
    const bucket = priority & (RING - 1);
    const top = this.tops[bucket];
    if (this.current < 0) this.current = bucket;
    if (top >= this.states.length) this.states = enlarged(this.states);
    this.states[top] = state;
    this.tops[bucket] = top + RING;
  }

  pop(): number | undefined {
    const { tops } = this;
    for (let tries = 0; tries < RING; tries++) {
      if (tops[this.current] >= RING) {
        tops[this.current] -= RING;
        return this.states[tops[this.current]];
      }
      this.current = (this.current + 1) & (RING - 1);
    }
    return undefined;
  }
}
