// A short reply is sent whole, which is quickest. A long one is streamed, and made only as fast as the client reads it.
import type { FileContents } from "../../shared/export/formats.ts";
import { LONGEST_STALL, MemoryHold } from "../limits/held-memory.ts";
import type { Body } from "./replies.ts";

/** A whole file, or a text that is made in pieces. */
export type Contents = FileContents | Pieces;

interface Pieces {
  pieces: Iterable<string>;
  /** About how much memory is in use until the last piece is made. */
  heldBytes: number;
}

/** In characters or bytes: the most that is sent whole, or written at a time. */
const CHUNK = 100_000;

const encoder = new TextEncoder();

export type Context = Pick<ExecutionContext, "waitUntil">;

/** A long body counts as held memory until all of it is sent. Throws a 503 if there is no room for it. */
export function toBody(contents: Contents, client: string, context: Context): Body {
  const chunks = chunksOf(contents);
  const first = chunks.next().value as FileContents;
  if (first.length < CHUNK) return first;
  const hold = new MemoryHold(client, bytesHeldBy(contents));
  // A known length becomes the Content-Length, so that a download can show its progress.
  const { readable, writable } =
    first instanceof Uint8Array ? new FixedLengthStream(first.length) : new IdentityTransformStream();
  context.waitUntil(send(first, chunks, writable.getWriter(), hold).finally(() => hold.release()));
  return readable;
}

function bytesHeldBy(contents: Contents): number {
  if (contents instanceof Uint8Array) return contents.length;
  // A text is held both as a string and as UTF-8.
  return typeof contents === "string" ? 3 * contents.length : contents.heldBytes + 3 * CHUNK;
}

/** A whole file is one chunk. Pieces of text are joined into chunks of at least CHUNK, except for the last. */
function* chunksOf(contents: Contents): Generator<FileContents> {
  if (typeof contents === "string" || contents instanceof Uint8Array) return yield contents;
  let chunk = "";
  for (const piece of contents.pieces) {
    chunk += piece;
    if (chunk.length < CHUNK) continue;
    yield chunk;
    chunk = "";
  }
  yield chunk;
}

async function send(
  first: FileContents,
  rest: Iterable<FileContents>,
  writer: WritableStreamDefaultWriter,
  hold: MemoryHold,
): Promise<void> {
  try {
    if (!(await write(first, writer, hold))) return;
    for (const chunk of rest) if (!(await write(chunk, writer, hold))) return;
    await writer.close();
  } catch (error) {
    console.error(error);
    // The 200 has been sent, so only a broken connection can tell the client that the file is not whole.
    await writer.abort(error);
  }
}

/** False if the client has disconnected, or was cut off because it stopped reading. */
async function write(chunk: FileContents, writer: WritableStreamDefaultWriter, hold: MemoryHold): Promise<boolean> {
  const bytes = typeof chunk === "string" ? encoder.encode(chunk) : chunk;
  for (let at = 0; at < bytes.length; at += CHUNK) {
    hold.renew();
    const timer = setTimeout(() => writer.abort("The client stopped reading."), LONGEST_STALL);
    try {
      await writer.write(bytes.subarray(at, at + CHUNK));
    } catch {
      return false;
    } finally {
      clearTimeout(timer);
    }
  }
  return true;
}
