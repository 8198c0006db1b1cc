import { createReadStream, existsSync, fstatSync, statSync, writeFileSync } from "node:fs";
import { access, constants } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Readable } from "node:stream";
import { StringDecoder } from "node:string_decoder";
import { getSystemErrorMap } from "node:util";
import { InputError, tooLarge } from "../shared/errors.ts";
import type { FileContents } from "../shared/export/formats.ts";
import { checkLineLength } from "../shared/files.ts";
import { textUpTo } from "../shared/options/kinds.ts";
import { grouped, printable } from "../shared/words.ts";
import { remark } from "./remarks.ts";
import { allow, type Pieces, writeWholeFile } from "./whole-file.ts";

export const filePath = { ...textUpTo(4096), allowed: "a file's path" };

/** The longest text that Node can hold, just under 512 MiB. The largest maze, drawn in Unicode, takes about half. */
const MOST_BYTES = 2 ** 29 - 24;

export async function readBytes(path: string): Promise<Uint8Array> {
  return readUpToLimit(path).catch(refuse("read", path));
}

/** A file tells its size beforehand. A pipe or a device does not, and may never end. */
async function readUpToLimit(path: string): Promise<Uint8Array> {
  const checkSize = (size: number): void => {
    if (size <= MOST_BYTES) return;
    throw tooLarge(`Cannot read ${nameOf(path, "read")}: it is larger than the limit of ${grouped(MOST_BYTES)} bytes.`);
  };
  checkSize((path === "-" ? fstatSync(0) : statSync(path)).size);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of openInput(path)) {
    size += chunk.length;
    checkSize(size);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function openInput(path: string): Readable | [] {
  if (path !== "-") return createReadStream(path);
  return process.stdin.destroyed ? [] : process.stdin;
}

export async function readText(path: string): Promise<string> {
  return new TextDecoder().decode(await readBytes(path));
}

/** The lines that are not empty, with their numbers. Unlike `readline`, it gives up on a line that never ends. */
export async function* readLines(path: string): AsyncGenerator<{ text: string; line: number }> {
  const decoder = new StringDecoder();
  let [line, rest, endsInReturn] = [1, "", false];
  try {
    for await (const chunk of openInput(path)) {
      const piece = decoder.write(chunk);
      // A CR LF may be cut in two.
      const texts = (endsInReturn ? piece.replace(/^\n/, "") : piece).replace(/\r\n?/g, "\n").split("\n");
      endsInReturn = piece.endsWith("\r");
      texts[0] = rest + texts[0];
      checkLineLength(texts[0].length, line);
      rest = texts.pop() as string;
      for (const text of texts) {
        if (text) yield { text, line };
        line++;
      }
    }
  } catch (error) {
    refuse("read", path)(error as Error);
  }
  rest += decoder.end();
  if (rest) yield { text: rest, line };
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
  if (isStandardOutput(out) && process.stdout.isTTY && typeof contents !== "string") {
    throw new InputError("This format is not text, and would garble the terminal. Give --out FILE, or use a pipe.");
  }
  await writePieces(out, [ended]);
}

/** Asks for a piece when the last has been taken. Says whether all were: a reader such as `head` may close the pipe. */
export async function writePieces(out: unknown, pieces: Pieces): Promise<boolean> {
  const path = isStandardOutput(out) ? "-" : String(out);
  const writing = ["-", "/dev/stdout"].includes(path) ? print(pieces) : writeWholeFile(path, pieces);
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

/** Puts a failure of the system's into words. Any other error passes. */
function refuse(verb: "read" | "write", path: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    if (error instanceof InputError || error.code === undefined) throw error;
    const cause = getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message;
    throw new InputError(`Cannot ${verb} ${nameOf(path, verb)}: ${cause}.`, { code: "bad-file" });
  };
}

function nameOf(path: string, verb: "read" | "write"): string {
  return path === "-" ? { read: "standard input", write: "to standard output" }[verb] : JSON.stringify(path);
}
