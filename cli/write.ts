import { existsSync, fstatSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { dirname, join } from "node:path";
import { isatty } from "node:tty";
import { promisify } from "node:util";
import { InputError } from "../shared/errors.ts";
import type { FileContents } from "../shared/export/formats.ts";
import { printable } from "../shared/words.ts";
import { type Chunks, replaceFile } from "./atomic-write.ts";
import { findDestination } from "./destination.ts";
import { ignoring, refuse } from "./files.ts";
import { readBytes } from "./read.ts";
import { remark } from "./remarks.ts";

/** Finds most of what would stop a write, before any long work. It changes nothing. */
export async function checkWritable(path: string): Promise<void> {
  await findDestination(path).catch(refuse("write", path));
}

/** `-` is standard output. Text gets a final newline. */
export async function writeOutput(path: string, contents: FileContents): Promise<void> {
  await writeChunks(path, [typeof contents === "string" && !contents.endsWith("\n") ? `${contents}\n` : contents]);
}

/** Asks for a chunk when the last is written. Resolves to false if a reader such as `head` closed the pipe early. */
export async function writeChunks(path: string, chunks: Chunks): Promise<boolean> {
  return write(path, chunks)
    .then(() => true, ignoring("EPIPE", "ECONNRESET"))
    .then(Boolean, refuse("write", path));
}

async function write(path: string, chunks: Chunks): Promise<void> {
  const destination = await findDestination(path);
  if (destination.kind === "file") return replaceFile(destination.path, chunks);
  if (destination.kind === "descriptor") return writeToDescriptor(destination.fd, chunks);
  const device = await open(destination.path, "a");
  await writeToDescriptor(device.fd, chunks).finally(() => device.close());
}

async function writeToDescriptor(fd: number, chunks: Chunks): Promise<void> {
  // Standard output and error may be non-blocking, which needs Node's streams. On a file, those miss a short write.
  const stream = fstatSync(fd).isFile() ? undefined : [undefined, process.stdout, process.stderr][fd];
  const isTerminal = isatty(fd);
  for await (const chunk of chunks) {
    const data = isTerminal ? forTerminal(chunk) : chunk;
    if (stream) await promisify<FileContents, void>(stream.write).call(stream, data);
    else writeFileSync(fd, data);
  }
}

/** Any format can hold a seed or a file's name, and so control characters, which a terminal would obey. */
function forTerminal(chunk: FileContents): string {
  if (typeof chunk === "string") return printable(chunk, "\n\t");
  throw new InputError("This format is not text, and would garble the terminal. Give --out FILE, or use a pipe.");
}

/** Writes a second file in the folder of `output`, if that is a file. An existing one is kept: it may be the user's own art. */
export async function writeBeside(output: string, name: string, contents: Uint8Array): Promise<void> {
  if ((await findDestination(output)).kind !== "file") return;
  const path = join(dirname(output), name);
  if (!existsSync(path)) await writeOutput(path, contents);
  else if (Buffer.compare(await readBytes(path), contents) !== 0) remark(`Kept ${path}, which was there already.`);
}
