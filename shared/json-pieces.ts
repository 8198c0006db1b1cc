// Streams JSON. Holding millions of small arrays or objects at once takes far more memory than their text does.

/** Takes the place of an array in `jsonPieces`. Its items are produced one at a time, as they are written. */
export class LazyList {
  readonly texts: Iterable<string | Iterable<string>>;

  /** Each text is the JSON of one item (a string, or an iterable of pieces), or of several items joined by commas. */
  constructor(texts: Iterable<string | Iterable<string>>) {
    this.texts = texts;
  }

  static of<Source>(sources: Iterable<Source>, toItem: (source: Source) => unknown): LazyList {
    function* texts(): Generator<string> {
      for (const source of sources) yield JSON.stringify(toItem(source));
    }
    return new LazyList(texts());
  }

  *pieces(): Generator<string> {
    let separator = "";
    yield "[";
    for (const text of this.texts) {
      if (typeof text === "string") yield separator + text;
      else {
        yield separator;
        yield* text;
      }
      separator = ",";
    }
    yield "]";
  }
}

/** What `JSON.stringify` would give if each `LazyList` in the value were an array. */
export function* jsonPieces(value: unknown): Generator<string> {
  if (value instanceof LazyList) return yield* value.pieces();
  if (!holdsLazyList(value)) return yield JSON.stringify(value);
  const isArray = Array.isArray(value);
  let separator = "";
  yield isArray ? "[" : "{";
  for (const [name, member] of Object.entries(value as object)) {
    if (member === undefined) continue;
    yield isArray ? separator : `${separator}${JSON.stringify(name)}:`;
    yield* jsonPieces(member);
    separator = ",";
  }
  yield isArray ? "]" : "}";
}

function holdsLazyList(value: unknown): boolean {
  return value instanceof LazyList || (typeof value === "object" && Object.values(value ?? {}).some(holdsLazyList));
}
