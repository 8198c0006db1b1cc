import type { TableName } from "../prebuilt.ts";

/** What `#tables` exports. The package's conditions map it to one of the loaders in this folder. */
export function loadTable(name: TableName): Promise<Uint8Array>;
