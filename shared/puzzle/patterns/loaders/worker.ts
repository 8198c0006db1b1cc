import { gunzipSync } from "fflate";
import type { TableName } from "../prebuilt.ts";
import block from "./block.bin";
import ell from "./ell.bin";

/** Does not wait for anything, so no other request can start a search in between. */
export async function loadTable(name: TableName): Promise<Uint8Array> {
  return gunzipSync(new Uint8Array({ block, ell }[name]));
}
