import type { TableName } from "../prebuilt.ts";

/** What `#tables` exports. The package's conditions map it to the loader for Node, a Worker or a browser. */
export function loadTable(name: TableName): Promise<Uint8Array>;
