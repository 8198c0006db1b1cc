import { sha256 } from "@noble/hashes/sha2.js";
import { InputError } from "./errors.ts";
import { grouped } from "./words.ts";

const MAX_REPEATS = 1000;

/** 128 bits. The odds that any two of a billion mazes share them are below 1 in 10²⁰. */
const HASH_BYTES = 16;

/** Detects duplicate mazes or boards for the `unique` option. It keeps only a hash of each. */
export class RepeatGuard {
  private readonly seen = new Set<string>();
  private repeats = 0;

  /** `bytes` are a maze's walls or a board's tiles. Throws after too many duplicates in a row. */
  isNew(bytes: Uint8Array): boolean {
    const hash = String.fromCharCode(...sha256(bytes).subarray(0, HASH_BYTES));
    if (this.seen.has(hash)) {
      if (++this.repeats >= MAX_REPEATS) throw exhausted(this.seen.size);
      return false;
    }
    this.seen.add(hash);
    this.repeats = 0;
    return true;
  }
}

function exhausted(found: number): InputError {
  return new InputError(
    (spell) =>
      `${spell("unique")} found only ${grouped(found)}, and then ${grouped(MAX_REPEATS)} repeats in a row. Ask for fewer, or for a larger size.`,
    { code: "conflict", option: "unique", value: true },
  );
}
