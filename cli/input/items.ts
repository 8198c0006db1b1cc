// What a command works on: mazes or boards from seeds, files or lines, made one at a time.
import { InputError } from "../../shared/errors.ts";
import type { Checked } from "../../shared/options/read.ts";
import { RepeatGuard } from "../../shared/repeats.ts";
import { extendSeed, type seedOptions, settleSeed } from "../../shared/seed.ts";
import type { Call } from "../arguments/command.ts";
import type { batchOptions } from "../output/options.ts";
import { readLines } from "./read.ts";

/** A maze or a puzzle. */
export interface Seeded {
  readonly options?: { seed?: string | number | undefined } | undefined;
}

type Seeding = Checked<typeof seedOptions>;
type Generate<Value> = (seeding?: Seeding) => Value;

/** The ways to get mazes or boards. Each checks the flags when it is chosen, so a bad flag is reported once, not per item. */
export interface Source<Value> {
  generator(): Promise<Generate<Value>>;
  fileReader(): (file: string) => Promise<Value>;
  lineReader?(): (text: string, line: number) => Value;
  /** What `unique` compares. */
  bytesOf(value: Value): Uint8Array;
}

export interface Origin {
  seed?: string | number | undefined;
  file?: string;
  line?: number;
}

interface Item<Value> {
  origin: Origin;
  value: Value | InputError;
}

interface Items<Value> {
  each: Iterable<Item<Value>> | AsyncIterable<Item<Value>>;
  /** The fields of `origin` that each item has. */
  keys: (keyof Origin)[];
  /** The seed that reproduces all the items. */
  seed?: Origin["seed"];
}

export async function findItems<Value extends Seeded>(call: Call, source: Source<Value>): Promise<Items<Value>> {
  const { files } = call;
  if (call.options.lines && source.lineReader) {
    const each = fromLines(files.length > 0 ? files : ["-"], source.lineReader());
    return { each, keys: files.length > 1 ? ["file", "line"] : ["line"] };
  }
  if (files.length > 0) return { each: fromFiles(files, source.fileReader()), keys: ["file"] };

  const options = call.options as Checked<typeof batchOptions> & Seeding;
  const generate = await source.generator();
  if (options.count === undefined) {
    const value = generate();
    const seed = value.options?.seed;
    return { each: [{ origin: { seed }, value }], keys: ["seed"], seed };
  }
  const seed = settleSeed(options);
  // A seed that is too long for the last item is refused before the first.
  extendSeed(seed, `-${options.count}`);
  const guard = options.unique ? new RepeatGuard() : undefined;
  const isWanted = (value: Value): boolean => guard?.isNew(source.bytesOf(value)) ?? true;
  return { each: fromSeeds(seed, options.count, generate, isWanted), keys: ["seed"], seed };
}

/** Returns an `InputError` instead of throwing it, so that a batch can go on. */
export async function attempt<Value>(work: () => Value | Promise<Value>): Promise<Value | InputError> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

async function* fromSeeds<Value>(
  base: string,
  count: number,
  generate: Generate<Value>,
  isWanted: (value: Value) => boolean,
): AsyncGenerator<Item<Value>> {
  for (let tried = 1, made = 0; made < count; tried++) {
    const seed = extendSeed(base, `-${tried}`);
    const value = await attempt(() => generate({ seed, daily: false }));
    if (!(value instanceof InputError || isWanted(value))) continue;
    made++;
    yield { origin: { seed }, value };
  }
}

async function* fromFiles<Value>(files: string[], read: (file: string) => Promise<Value>): AsyncGenerator<Item<Value>> {
  for (const file of files) yield { origin: { file }, value: await attempt(() => read(file)) };
}

/** Blank lines and comments are no items, but they count as lines. */
async function* fromLines<Value>(
  files: string[],
  read: (text: string, line: number) => Value,
): AsyncGenerator<Item<Value>> {
  for (const file of files) {
    try {
      for await (const { text, line } of readLines(file)) {
        if (/^\s*(#|$)/.test(text)) continue;
        yield { origin: files.length > 1 ? { file, line } : { line }, value: await attempt(() => read(text, line)) };
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      yield { origin: { file }, value: error };
    }
  }
}
