import type { TableName } from "../prebuilt.ts";
import { urlOf } from "./urls.ts";

/** A download fails after this long without data. A slow one that keeps arriving has no time limit. */
const IDLE_TIMEOUT_SECONDS = 20;

/** Tables whose download failed. A retry bypasses the browser's cache, which may hold the bad response. */
const failed = new Set<TableName>();

/** However the download fails, the error is named TableError, so that a page can offer to try again. */
export async function loadTable(name: TableName): Promise<Uint8Array> {
  const url = urlOf(name);
  const download = new AbortController();
  let timeout: ReturnType<typeof setTimeout> | undefined;
  const restartTimer = (): void => {
    clearTimeout(timeout);
    const silence = new Error(`the server has sent nothing for ${IDLE_TIMEOUT_SECONDS} seconds.`);
    timeout = setTimeout(() => download.abort(silence), 1000 * IDLE_TIMEOUT_SECONDS);
  };
  const watched = new TransformStream({
    transform(piece, stream) {
      restartTimer();
      stream.enqueue(piece);
    },
  });
  try {
    restartTimer();
    const { ok, status, body } = await fetch(url, {
      signal: download.signal,
      cache: failed.has(name) ? "reload" : "default",
    });
    if (!ok || !body) throw new Error(`the server answered ${status}.`);
    const table = body.pipeThrough(watched).pipeThrough(new DecompressionStream("gzip"));
    return new Uint8Array(await new Response(table).arrayBuffer());
  } catch (cause) {
    failed.add(name);
    const { message } = download.signal.reason ?? cause;
    const error = new Error(`The pattern table at ${url} did not load: ${message}`, { cause });
    throw Object.assign(error, { name: "TableError" });
  } finally {
    clearTimeout(timeout);
  }
}
