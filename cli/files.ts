import { existsSync, statSync } from "node:fs";
import { access, constants, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { getSystemErrorMap } from "node:util";
import { InputError } from "../shared/errors.ts";
import type { FileContents } from "../shared/export/formats.ts";
import { textUpTo } from "../shared/options/kinds.ts";
import { remark } from "./remarks.ts";

export const filePath = { ...textUpTo(4096), allowed: "a file's path" };

export async function readBytes(path: string): Promise<Uint8Array> {
  return (path === "-" ? buffer(process.stdin) : readFile(path)).catch(refuse("read", path));
}

export async function readText(path: string): Promise<string> {
  return new TextDecoder().decode(await readBytes(path));
}

export function isStandardOutput(out: unknown): boolean {
  return out === undefined || out === "-";
}

/** Finds, ahead of long work, most of what would stop `writeOutput`. It leaves the file as it is. */
export async function checkWritable(out: unknown): Promise<void> {
  if (isStandardOutput(out)) return;
  const path = String(out);
  const exists = existsSync(path);
  if (exists && statSync(path).isDirectory())
    throw new InputError(`Cannot write ${JSON.stringify(path)}: it is a folder.`);
  await access(exists ? path : `${dirname(path)}/`, constants.W_OK).catch(refuse("write", path));
}

export async function writeOutput(out: unknown, contents: FileContents): Promise<void> {
  const ended = typeof contents === "string" && !contents.endsWith("\n") ? `${contents}\n` : contents;
  if (!isStandardOutput(out)) return writeFile(String(out), ended).catch(refuse("write", String(out)));
  if (process.stdout.isTTY && typeof contents !== "string") {
    throw new InputError("This format is not text, and would garble the terminal. Give --out FILE, or use a pipe.");
  }
  process.stdout.write(ended);
}

/** A file of that name that is there already stays, since it may be the user's own art. */
export async function writeBeside(neighbour: string, name: string, contents: Uint8Array): Promise<void> {
  const path = join(dirname(neighbour), name);
  if (!existsSync(path)) await writeOutput(path, contents);
  else if (Buffer.compare(await readBytes(path), contents) !== 0) remark(`Kept ${path}, which was there already.`);
}

function refuse(verb: string, path: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    const cause = getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message;
    throw new InputError(`Cannot ${verb} ${JSON.stringify(path)}: ${cause}.`);
  };
}
