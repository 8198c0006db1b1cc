// The items that a command works on: mazes or boards, made one at a time from seeds, files or lines.
import { InputError } from "../../shared/errors.ts";
import type { Checked } from "../../shared/options/read.ts";
import { RepeatGuard } from "../../shared/repeats.ts";
import { extendSeed, type seedOptions, settleSeed } from "../../shared/seed.ts";
import type { Invocation } from "../arguments/command.ts";
import type { batchOptions } from "../output/options.ts";
import { readLines } from "./read.ts";

/** A maze or a puzzle. */
export interface MazeOrPuzzle {
  readonly options?: { seed?: string | number | undefined } | undefined;
}

type Seeding = Checked<typeof seedOptions>;
type Generate<Value> = (seeding?: Seeding) => Value;

/**
 * Where mazes or boards come from. The first three methods validate the flags and return a function that gets one
 * item, so a bad flag is reported once, and not for every item.
 */
export interface ItemSource<Value> {
  generator(): Promise<Generate<Value>>;
  fileReader(): (file: string) => Promise<Value>;
  lineReader(): (text: string, line: number) => Value;
  /** Matches the lines that `--lines` skips as comments. */
  comment: RegExp;
  /** The bytes that `--unique` compares to find repeats. */
  bytesOf(value: Value): Uint8Array;
}

/** Identifies an item in the rows and messages of a batch. */
export interface ItemOrigin {
  seed?: string | number | undefined;
  file?: string;
  line?: number;
}

interface Item<Value> {
  origin: ItemOrigin;
  value: Value | InputError;
}

interface Items<Value> {
  each: Iterable<Item<Value>> | AsyncIterable<Item<Value>>;
  /** The fields of `origin` that each item has. */
  keys: (keyof ItemOrigin)[];
  /** The seed that reproduces all the items. */
  seed?: ItemOrigin["seed"];
}

export async function findItems<Value extends MazeOrPuzzle>(
  invocation: Invocation,
  source: ItemSource<Value>,
): Promise<Items<Value>> {
  const { files } = invocation;
  if (invocation.options.lines) {
    const each = fromLines(files.length > 0 ? files : ["-"], source.lineReader(), source.comment);
    return { each, keys: files.length > 1 ? ["file", "line"] : ["line"] };
  }
  if (files.length > 0) return { each: fromFiles(files, source.fileReader()), keys: ["file"] };

  const options = invocation.options as Checked<typeof batchOptions> & Seeding;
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
export async function catchInputError<Value>(work: () => Value | Promise<Value>): Promise<Value | InputError> {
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
    const value = await catchInputError(() => generate({ seed, daily: false }));
    if (!(value instanceof InputError || isWanted(value))) continue;
    made++;
    yield { origin: { seed }, value };
  }
}

async function* fromFiles<Value>(files: string[], read: (file: string) => Promise<Value>): AsyncGenerator<Item<Value>> {
  for (const file of files) yield { origin: { file }, value: await catchInputError(() => read(file)) };
}

/** Skips blank lines and comments. They still count in the line numbers. */
async function* fromLines<Value>(
  files: string[],
  read: (text: string, line: number) => Value,
  comment: RegExp,
): AsyncGenerator<Item<Value>> {
  for (const file of files) {
    try {
      for await (const { text, line } of readLines(file)) {
        if (!text.trim() || comment.test(text)) continue;
        yield {
          origin: files.length > 1 ? { file, line } : { line },
          value: await catchInputError(() => read(text, line)),
        };
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      yield { origin: { file }, value: error };
    }
  }
}
