// A short reply is sent whole, which is quickest. A long one is sent as fast as the client takes it, and made no faster.
import type { FileContents } from "../shared/export/formats.ts";
import { LEASE, type Turn } from "./queue.ts";
import type { Body } from "./reply.ts";

/** A whole file, or the pieces of a text. */
export type Contents = FileContents | Iterable<string>;

/** In characters or bytes: the most that is sent whole, or written at a time. */
const CHUNK = 100_000;

const encoder = new TextEncoder();

export type Context = Pick<ExecutionContext, "waitUntil">;

/** A stream needs a turn, and ends it. */
export async function toBody(contents: Contents, turn: Turn, context: Context): Promise<Body> {
  const chunks = chunksOf(contents);
  const first = chunks.next().value as FileContents;
  if (first.length < CHUNK) return first;
  await turn.take();
  const { readable, writable } = new IdentityTransformStream();
  context.waitUntil(send(first, chunks, writable.getWriter(), turn).finally(() => turn.end()));
  return readable;
}

/** Only the last is shorter than CHUNK. */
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
    await write(first, writer, turn);
    for (const chunk of rest) await write(chunk, writer, turn);
    await writer.close();
  } catch (error) {
    // So the client can tell that the file is not whole.
    await writer.abort(error);
  }
}

/** A client that takes nothing for as long as its place is held is cut off. */
async function write(chunk: FileContents, writer: WritableStreamDefaultWriter, turn: Turn): Promise<void> {
  const bytes = typeof chunk === "string" ? encoder.encode(chunk) : chunk;
  for (let at = 0; at < bytes.length; at += CHUNK) {
    turn.renew();
    const timer = setTimeout(() => writer.abort("The client stopped reading."), LEASE);
    await writer.write(bytes.subarray(at, at + CHUNK)).finally(() => clearTimeout(timer));
  }
}
