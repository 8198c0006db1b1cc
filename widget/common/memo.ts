/** Keeps values, each for as long as the things that it was made from stay the same. */
export class Memo {
  readonly #kept = new Map<string, { from: unknown[]; value: unknown }>();

  of<Value>(name: string, from: unknown[], make: () => Value): Value {
    const kept = this.#kept.get(name);
    if (kept?.from.every((each, i) => each === from[i])) return kept.value as Value;
    const value = make();
    this.#kept.set(name, { from, value });
    return value;
  }
}
