// A short reply is sent whole, which is quickest. A long one is streamed, and made only as fast as the client reads it.
import type { FileContents } from "../../shared/export/formats.ts";
import { LEASE, type Turn } from "../limits/queue.ts";
import type { Body } from "./replies.ts";

/** A whole file, or the pieces of a text. */
export type Contents = FileContents | Iterable<string>;

/** In characters or bytes: the most that is sent whole, or written at a time. */
const CHUNK = 100_000;

const encoder = new TextEncoder();

export type Context = Pick<ExecutionContext, "waitUntil">;

/** A long body waits for its turn in the queue, and ends the turn when all of it has been sent. */
export async function toBody(contents: Contents, turn: Turn, context: Context): Promise<Body> {
  const chunks = chunksOf(contents);
  const first = chunks.next().value as FileContents;
  if (first.length < CHUNK) return first;
  await turn.take();
  // A known length becomes the Content-Length, so that a download can show its progress.
  const { readable, writable } =
    first instanceof Uint8Array ? new FixedLengthStream(first.length) : new IdentityTransformStream();
  context.waitUntil(send(first, chunks, writable.getWriter(), turn).finally(() => turn.end()));
  return readable;
}

/** A whole file is one chunk. Pieces of text are joined into chunks of at least CHUNK, except for the last. */
function* chunksOf(contents: Contents): Generator<FileContents> {
  if (typeof contents === "string" || contents instanceof Uint8Array) return yield contents;
  let chunk = "";
  for (const piece of contents) {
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
  turn: Turn,
): Promise<void> {
  try {
    if (!(await write(first, writer, turn))) return;
    for (const chunk of rest) if (!(await write(chunk, writer, turn))) return;
    await writer.close();
  } catch (error) {
    console.error(error);
    // The 200 has been sent, so only a broken connection can tell the client that the file is not whole.
    await writer.abort(error);
  }
}

/** False if the client has disconnected, or was cut off because it read nothing for LEASE milliseconds. */
async function write(chunk: FileContents, writer: WritableStreamDefaultWriter, turn: Turn): Promise<boolean> {
  const bytes = typeof chunk === "string" ? encoder.encode(chunk) : chunk;
  for (let at = 0; at < bytes.length; at += CHUNK) {
    turn.renew();
    const timer = setTimeout(() => writer.abort("The client stopped reading."), LEASE);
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
