// JSON that is written as it is made. Millions of small arrays or objects, all alive at once, take many times their text's room.

/** Stands for an array. Its items are made as they are written, and then forgotten. */
export class LazyList {
  readonly texts: Iterable<string | Iterable<string>>;

  /** Each text is the JSON of an item, whole or in pieces, or of several with their commas. */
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
