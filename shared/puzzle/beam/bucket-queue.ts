const BUCKETS = 1024;
const SEEN_BITS = 17;
const NONE = -1;

/** Picks the best moves of a layer in linear time, by bucket sort: the scores are integers in a narrow range. */
export class BucketQueue {
  /** These three are indexed by step. */
  readonly scores: Int32Array;
  readonly hashes: Int32Array;
  private readonly nextInBucket: Int32Array;
  private readonly firstInBucket = new Int32Array(BUCKETS);
  private readonly pushed: Uint16Array;
  private count = 0;
  private lowest = 0;
  /** The hashes already picked. A collision may keep a duplicate or drop a board, which a beam search can tolerate. */
  private readonly seen = new Int32Array(1 << SEEN_BITS);
  /** Added to the hashes in `seen`, so that those of earlier layers need not be wiped. */
  private round = 0;

  constructor(steps: number) {
    this.scores = new Int32Array(steps);
    this.hashes = new Int32Array(steps);
    this.nextInBucket = new Int32Array(steps);
    this.pushed = new Uint16Array(steps);
  }

  clear(): void {
    this.count = 0;
    this.round++;
  }

  push(step: number, score: number, hash: number): void {
    if (this.count === 0 || score < this.lowest) this.lowest = score;
    this.pushed[this.count++] = step;
    this.scores[step] = score;
    this.hashes[step] = hash;
  }

  /** Writes up to `most` steps with different hashes, lowest score first, from `picked[at]` on. Returns how many. */
  pick(most: number, picked: Uint16Array, at: number): number {
    const { firstInBucket, nextInBucket, hashes, seen, round } = this;
    this.fillBuckets();
    let count = 0;
    for (let bucket = 0; bucket < BUCKETS; bucket++) {
      for (let step = firstInBucket[bucket]; step !== NONE; step = nextInBucket[step]) {
        const slot = hashes[step] >>> (32 - SEEN_BITS);
        const mark = (hashes[step] + round) | 0;
        if (seen[slot] === mark) continue;
        seen[slot] = mark;
        picked[at + count++] = step;
        if (count === most) return count;
      }
    }
    return count;
  }

  private fillBuckets(): void {
    const { firstInBucket, nextInBucket, pushed, scores, lowest } = this;
    firstInBucket.fill(NONE);
    for (let i = this.count - 1; i >= 0; i--) {
      const step = pushed[i];
      const bucket = Math.min(scores[step] - lowest, BUCKETS - 1);
      nextInBucket[step] = firstInBucket[bucket];
      firstInBucket[bucket] = step;
    }
  }
}
