import type { TableName } from "../prebuilt.ts";
import { urlOf } from "./urls.ts";

/** However the download fails, the error is named TableError, so that a page can offer to try again. */
export async function loadTable(name: TableName): Promise<Uint8Array> {
  const url = urlOf(name);
  try {
    const { ok, status, body } = await fetch(url);
    if (!ok || !body) throw new Error(`the server answered ${status}.`);
    return new Uint8Array(await new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
  } catch (cause) {
    const error = new Error(`The pattern table at ${url} did not load: ${(cause as Error).message}`, { cause });
    throw Object.assign(error, { name: "TableError" });
  }
}
