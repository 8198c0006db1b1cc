import { readFile } from "node:fs/promises";
import { gunzipSync } from "node:zlib";
import type { TableName } from "../prebuilt.ts";
import { urlOf } from "./urls.ts";

export async function loadTable(name: TableName): Promise<Uint8Array> {
  // A plain Uint8Array like the small tables, so that the search sees only one kind.
  return new Uint8Array(gunzipSync(await readFile(urlOf(name))));
}
