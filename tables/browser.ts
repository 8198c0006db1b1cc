import type { TableName } from "../shared/puzzle/patterns/prebuilt.ts";
import { urlOf } from "./urls.ts";

export async function loadTable(name: TableName): Promise<Uint8Array> {
  const { ok, status, body, url } = await fetch(urlOf(name));
  if (!ok || !body) throw new Error(`The pattern table at ${url} did not load: the server answered ${status}.`);
  return new Uint8Array(await new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}
