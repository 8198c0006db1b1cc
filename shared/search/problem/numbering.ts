import { enlarged } from "../../arrays.ts";

/** Numbers keys from 0, in the order in which they are first seen. */
export class KeyNumbering {
  size = 0;
  private readonly indexLimit: number;
  /** A graph's nodes are often numbered already, and an array finds them several times as fast as a Map. An entry is a number plus one. */
  private byIndex = new Int32Array(256);
  private readonly byKey = new Map<unknown, number>();

  /** Whole numbers below `indexLimit` may index an array. */
  constructor(indexLimit: number) {
    this.indexLimit = indexLimit;
  }

  numberOf(key: unknown): number {
    if (typeof key !== "number" || key >>> 0 !== key || key >= this.indexLimit) {
      const known = this.byKey.get(key);
      if (known === undefined) this.byKey.set(key, this.size);
      return known ?? this.size++;
    }
    if (key >= this.byIndex.length) this.byIndex = enlarged(this.byIndex, Math.min(2 * key, this.indexLimit));
    this.byIndex[key] ||= ++this.size;
    return this.byIndex[key] - 1;
  }
}
