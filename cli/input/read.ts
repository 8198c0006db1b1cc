import { createReadStream, fstatSync, statSync } from "node:fs";
import type { Readable } from "node:stream";
import { StringDecoder } from "node:string_decoder";
import { tooLarge } from "../../shared/errors.ts";
import { checkLineLength } from "../../shared/files.ts";
import { grouped } from "../../shared/words.ts";
import { describePath, throwFileError } from "../file-errors.ts";

/** The longest text that Node can hold, just under 512 MiB. The largest maze, drawn in Unicode, takes about half. */
const MAX_FILE_BYTES = 2 ** 29 - 24;

export async function readBytes(path: string): Promise<Uint8Array> {
  return readUpToLimit(path).catch(throwFileError("read", path));
}

/** Checks the size before reading, and also while reading: a pipe or a device has no size, and may never end. */
async function readUpToLimit(path: string): Promise<Uint8Array> {
  const checkSize = (size: number): void => {
    if (size <= MAX_FILE_BYTES) return;
    throw tooLarge(
      `Cannot read ${describePath(path, "read")}: it is larger than the limit of ${grouped(MAX_FILE_BYTES)} bytes.`,
    );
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
      // A CR LF may be split between two chunks.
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
    throwFileError("read", path)(error as Error);
  }
  rest += decoder.end();
  if (rest) yield { text: rest, line };
}
