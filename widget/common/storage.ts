// The lists that `remember` keeps. Each is one item of localStorage, with the latest entry first.

const VERSION = 1;
const MAX_ENTRIES = 30;
const MAX_CHARACTERS = 100_000;

/** Kept under `mazewright:<name>`, as `{ version, <name>: [...] }`. Where storage is blocked or full, nothing is kept. */
export class StoredList<Entry extends { id: string }> {
  readonly #name: string;
  readonly #isValid: (entry: Partial<Entry>) => boolean;

  constructor(name: string, isValid: (entry: Partial<Entry>) => boolean) {
    this.#name = name;
    this.#isValid = isValid;
  }

  get(id: string): Entry | undefined {
    return this.#read()?.find((entry) => entry.id === id);
  }

  /** Drops the oldest entries to make room. Without `entry`, it removes that id. */
  set(id: string, entry?: Entry): void {
    const others = this.#read()?.filter((each) => each.id !== id);
    if (!others) return;
    let room = MAX_CHARACTERS;
    const fits = (each: Entry): boolean => {
      const size = JSON.stringify(each).length + 1;
      if (size > room) return false;
      room -= size;
      return true;
    };
    const entries = (entry ? [entry, ...others] : others).filter(fits).slice(0, MAX_ENTRIES);
    try {
      localStorage.setItem(`mazewright:${this.#name}`, JSON.stringify({ version: VERSION, [this.#name]: entries }));
    } catch {
      // The game goes on unsaved.
    }
  }

  /** Skips damaged entries. Returns undefined if a later release wrote the item, so that we do not overwrite it. */
  #read(): Entry[] | undefined {
    try {
      const item = JSON.parse(localStorage.getItem(`mazewright:${this.#name}`) as string);
      return item.version > VERSION ? undefined : item[this.#name].filter((entry: Entry) => this.#isValid(entry ?? {}));
    } catch {
      return [];
    }
  }
}
