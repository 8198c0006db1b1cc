import { existsSync, fstatSync, statSync, writeFileSync } from "node:fs";
import { access, constants } from "node:fs/promises";
import { dirname, join } from "node:path";
import { InputError } from "../shared/errors.ts";
import type { FileContents } from "../shared/export/formats.ts";
import { printable } from "../shared/words.ts";
import { allow, type Pieces, writeAtomically } from "./atomic-write.ts";
import { refuse } from "./files.ts";
import { readBytes } from "./read.ts";
import { remark } from "./remarks.ts";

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
  if (isStandardOutput(out) && process.stdout.isTTY && typeof contents !== "string") {
    throw new InputError("This format is not text, and would garble the terminal. Give --out FILE, or use a pipe.");
  }
  await writePieces(out, [ended]);
}

/** Asks for a piece when the last has been taken. Says whether all were: a reader such as `head` may close the pipe. */
export async function writePieces(out: unknown, pieces: Pieces): Promise<boolean> {
  const path = isStandardOutput(out) ? "-" : String(out);
  const writing = ["-", "/dev/stdout"].includes(path) ? print(pieces) : writeAtomically(path, pieces);
  return writing.then(() => true, allow("EPIPE", "ECONNRESET")).then(Boolean, refuse("write", path));
}

async function print(pieces: Pieces): Promise<void> {
  const { stdout } = process;
  // Redirected to a file, Node's stream takes a short write for a whole one.
  const isFile = fstatSync(stdout.fd).isFile();
  for await (const given of pieces) {
    // A seed or a file's name may be part of any format. Only a terminal would obey it, so a pipe gets it exactly.
    const piece = stdout.isTTY && typeof given === "string" ? printable(given, "\n\t") : given;
    if (isFile) writeFileSync(stdout.fd, piece);
    else
      await new Promise<void>((resolve, reject) => stdout.write(piece, (error) => (error ? reject(error) : resolve())));
  }
}

/** A file of that name that is there already stays, since it may be the user's own art. */
export async function writeBeside(neighbour: string, name: string, contents: Uint8Array): Promise<void> {
  const path = join(dirname(neighbour), name);
  if (!existsSync(path)) await writeOutput(path, contents);
  else if (Buffer.compare(await readBytes(path), contents) !== 0) remark(`Kept ${path}, which was there already.`);
}
