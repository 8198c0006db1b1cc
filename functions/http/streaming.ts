// A short reply is sent whole, which is quickest. A long one is sent as fast as the client takes it, and made no faster.
import type { FileContents } from "../../shared/export/formats.ts";
import { LEASE, type Turn } from "../limits/queue.ts";
import type { Body } from "./reply.ts";

/** A whole file, or the pieces of a text. */
export type Contents = FileContents | Iterable<string>;

/** In characters or bytes: the most that is sent whole, or written at a time. */
const CHUNK = 100_000;

const encoder = new TextEncoder();

export type Context = Pick<ExecutionContext, "waitUntil">;

/** A body that is a stream waits for the turn, and ends it when all has been sent. */
export async function toBody(contents: Contents, turn: Turn, context: Context): Promise<Body> {
  const chunks = chunksOf(contents);
  const first = chunks.next().value as FileContents;
  if (first.length < CHUNK) return first;
  await turn.take();
  // A known length becomes the Content-Length, by which a download shows its progress.
  const { readable, writable } =
    first instanceof Uint8Array ? new FixedLengthStream(first.length) : new IdentityTransformStream();
  context.waitUntil(send(first, chunks, writable.getWriter(), turn).finally(() => turn.end()));
  return readable;
}

/** A whole file is one chunk. Of the chunks of a text in pieces, only the last is shorter than CHUNK. */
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

/** False if the client has hung up, or was cut off for taking nothing for as long as its place is held. */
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
