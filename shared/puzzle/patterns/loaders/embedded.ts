import { gunzipSync } from "fflate";
import type { TableName } from "../prebuilt.ts";

const MODULES = { block: () => import("./block.base64.js"), ell: () => import("./ell.base64.js") };

/** For development servers, which move a package's scripts to a cache and leave its other files behind. */
export async function loadTable(name: TableName): Promise<Uint8Array> {
  const { default: base64 } = await MODULES[name]().catch((cause: Error) => {
    const error = new Error(`The pattern table "${name}" did not load: ${cause.message}`, { cause });
    throw Object.assign(error, { name: "TableError" });
  });
  return gunzipSync(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
}
