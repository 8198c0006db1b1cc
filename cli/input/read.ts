import { createReadStream, fstatSync, statSync } from "node:fs";
import type { Readable } from "node:stream";
import { StringDecoder } from "node:string_decoder";
import { tooLarge } from "../../shared/errors.ts";
import { checkLineLength } from "../../shared/files.ts";
import { grouped } from "../../shared/words.ts";
import { nameOf, refuse } from "../file-errors.ts";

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
