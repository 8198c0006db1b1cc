// Files are too large for a history entry, so they are kept in IndexedDB, and the entry holds their keys.
import { createStore, delMany, get, keys, set } from "idb-keyval";
import { freshSeed } from "../../shared/seed.ts";
import { quote } from "../../shared/words.ts";
import type { OpenedFile } from "./files.ts";

const KEPT_MILLISECONDS = 7 * 24 * 60 * 60 * 1000;

interface Kept {
  /** It starts with the time at which the file was opened. */
  key: string;
  /** Resolves when the write has ended, even if it failed. */
  written: Promise<unknown>;
}

const store = createStore("mazewright", "files");
const keptByBytes = new WeakMap<Uint8Array, Kept>();
/** The files for which the browser had no room, or allowed no storage. */
const unstored = new WeakSet<Uint8Array>();
/** The files of this visit, so that Back finds them at once. */
const loaded = new Map<string, OpenedFile>();

/** Stores the file, unless its bytes are stored already. */
export function keepFile(file: OpenedFile): Kept {
  const known = keptByBytes.get(file.bytes);
  if (known) return known;
  const key = `${Date.now()}-${freshSeed()}`;
  return remember(file, { key, written: write(key, file).catch(() => unstored.add(file.bytes)) });
}

/** A sentence for a file that could not be stored, and otherwise "". */
export function reloadNotice(file: OpenedFile | undefined): string {
  if (!file || !unstored.has(file.bytes)) return "";
  return `This browser could not store ${quote(file.name)}. After a reload, or on another page, open it again.`;
}

export function loadedFile(key: string | undefined): OpenedFile | undefined {
  return key ? loaded.get(key) : undefined;
}

/** Fetches a stored file for `loadedFile`, if the browser still has it. */
export async function loadFile(key: string): Promise<void> {
  const file = await read(key).catch(() => undefined);
  if (file) remember(file, { key, written: Promise.resolve() });
}

function remember(file: OpenedFile, kept: Kept): Kept {
  keptByBytes.set(file.bytes, kept);
  loaded.set(kept.key, file);
  return kept;
}

async function read(key: string): Promise<OpenedFile | undefined> {
  return get(key, store);
}

/** Also deletes the files that are over a week old. */
async function write(key: string, file: OpenedFile): Promise<void> {
  await set(key, file, store);
  const isOld = (other: string): boolean => Number.parseInt(other, 10) < Date.now() - KEPT_MILLISECONDS;
  await delMany((await keys<string>(store)).filter(isOld), store);
}
