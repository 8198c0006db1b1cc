import { enlarged } from "../arrays.ts";
import { InputError } from "../errors.ts";

/** A state nested deeper than this is assumed to contain a cycle. */
const MAX_NESTING = 500;

/** What identifies a state when the problem has no `key`: a primitive is itself, and arrays and plain objects are their content. */
export function defaultKey(state: unknown): unknown {
  if (typeof state === "object" ? state !== null : typeof state === "function") return contentOf(state, 0);
  // Quote a string that could collide with the key of an array or object.
  return typeof state === "string" && /^["[{]/.test(state) ? JSON.stringify(state) : state;
}

function contentOf(value: unknown, depth: number): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function" || typeof value === "symbol") throw needsKey(`a ${typeof value}`);
  if (typeof value !== "object" || value === null) return String(value);
  if (depth === MAX_NESTING) throw needsKey(`a cycle, or is nested over ${MAX_NESTING} deep`);

  let content = "";
  if (Array.isArray(value)) {
    for (const item of value) content += `${contentOf(item, depth + 1)},`;
    return `[${content}]`;
  }
  const prototype = Object.getPrototypeOf(value);
  if (prototype && Object.getPrototypeOf(prototype)) throw needsKey(`an instance of ${value.constructor?.name}`);
  for (const name of Object.keys(value).sort()) {
    content += `${JSON.stringify(name)}:${contentOf(value[name as keyof object], depth + 1)},`;
  }
  return `{${content}}`;
}

function needsKey(part: string): InputError {
  const advice = "Give the problem a key: a function from a state to a string or number that identifies it.";
  return new InputError(`States cannot be compared by content, since one has ${part}. ${advice}`, { option: "key" });
}

/** Numbers keys from 0, in the order in which they are first seen. */
export class KeyNumbering {
  size = 0;
  private readonly indexLimit: number;
  /** For integer keys, where an array is several times faster than a Map. Holds the number plus one, or 0 if unseen. */
  private byIndex = new Int32Array(256);
  private readonly byKey = new Map<unknown, number>();

  /** Integer keys below `indexLimit` are looked up in the array. */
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
