/**
 * Seeded random numbers (sfc32). The hash, the generator and the way each method draws are part of
 * what a seed means: a change to any of them changes every maze.
 */
export class Random {
  private readonly state = Int32Array.of(0x243f6a88, 0x85a308d3, 0x13198a2e, 0);
  /** Bits left over from the last draw that `bits` made. */
  private spare = 0;
  private spareCount = 0;

  /** Different values of `stream` give independent sequences from the same seed. */
  constructor(seed: string, stream = 0) {
    this.absorb(stream);
    for (let i = 0; i < seed.length; i++) this.absorb(seed.charCodeAt(i));
    for (let i = 0; i < 12; i++) this.next();
  }

  /** Mixes a value into the state. Four rounds spread it, so that the next value cannot cancel it. */
  private absorb(value: number): void {
    this.state[0] ^= Math.imul(value + 1, 0x9e3779b1);
    for (let i = 0; i < 4; i++) this.next();
  }

  /** 32 random bits, as a signed integer. */
  next(): number {
    const { state } = this;
    const b = state[1];
    const c = state[2];
    const result = (state[0] + b + state[3]++) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + result;
    return result;
  }

  /** `count` random bits. One call of `next` supplies several calls of this. */
  bits(count: number): number {
    if (this.spareCount < count) this.refill();
    const result = this.spare & ((1 << count) - 1);
    this.spare >>= count;
    this.spareCount -= count;
    return result;
  }

  private refill(): void {
    this.spare = this.next() >>> 2;
    this.spareCount = 30;
  }

  coin(): boolean {
    return this.bits(1) === 1;
  }

  /** Tosses `coin` until it is false, or has been true `most` times. Returns how often it was true. */
  headsInARow(most: number): number {
    for (let heads = 0; heads < most; ) {
      if (this.spareCount === 0) this.refill();
      const { spare, spareCount } = this;
      const limit = Math.min(spareCount, most - heads);
      const trailingOnes = 32 - Math.clz32(spare & ~(spare + 1));
      const tosses = trailingOnes < limit ? trailingOnes + 1 : limit;
      this.spare = spare >> tosses;
      this.spareCount = spareCount - tosses;
      if (trailingOnes < limit) return heads + trailingOnes;
      heads += tosses;
    }
    return most;
  }

  /** A number in [0, 1). */
  fraction(): number {
    return (this.next() >>> 8) / 0x100_0000;
  }

  /** A whole number from 0 to `count` - 1. */
  below(count: number): number {
    const bits = this.next();
    // Small counts, which are nearly all, stay in integer arithmetic. Their bias is below one part in 100,000.
    if (count <= 64) return ((bits >>> 8) * count) >> 24;
    return (((bits >>> 0) * count) / 0x1_0000_0000) | 0;
  }

  /** Fisher-Yates shuffle of the range [start, end), in place. */
  shuffle<Item>(items: { length: number; [index: number]: Item }, start = 0, end = items.length): void {
    for (let last = end - 1; last > start; last--) {
      const chosen = start + this.below(last + 1 - start);
      const item = items[chosen];
      items[chosen] = items[last];
      items[last] = item;
    }
  }
}
