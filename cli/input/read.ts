import { createReadStream, fstatSync, statSync } from "node:fs";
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

/** The inputs that `peek` has begun. A pipe cannot be read twice, so the next reader takes over from here. */
const peeked = new Map<string, { chunks: AsyncGenerator<Buffer>; close(): Promise<unknown> }>();

async function* openInput(path: string): AsyncGenerator<Buffer> {
  const begun = peeked.get(path);
  peeked.delete(path);
  if (begun) yield* begun.chunks;
  else if (path !== "-") yield* createReadStream(path);
  else if (!process.stdin.destroyed) yield* process.stdin;
}

/** Room for the longest line that `readLines` takes. */
const MAX_PEEK_BYTES = 2 ** 21;

/** The start of a file, read until it matches `enough`. The next reader gets the whole file, and any error. */
export async function peek(path: string, enough: RegExp): Promise<string> {
  const input = openInput(path);
  let head = Buffer.alloc(0);
  while (head.length < MAX_PEEK_BYTES && !enough.test(head.toString())) {
    const next = await input.next().catch(() => undefined);
    if (!next) return "";
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }
  async function* whole(): AsyncGenerator<Buffer> {
    yield head;
    yield* input;
  }
  peeked.set(path, { chunks: whole(), close: () => input.return(undefined) });
  return head.toString();
}

/** Closes what was peeked at and never read. An open pipe would keep the process from ending. */
export async function closePeeked(): Promise<void> {
  for (const { close } of peeked.values()) await close();
  peeked.clear();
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
