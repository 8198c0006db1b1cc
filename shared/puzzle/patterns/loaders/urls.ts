import type { TableName } from "../prebuilt.ts";

/** The gzipped tables lie beside the built code. Each URL is spelled out, which is how bundlers find the files. */
export function urlOf(name: TableName): URL {
  return { block: new URL("./block.bin", import.meta.url), ell: new URL("./ell.bin", import.meta.url) }[name];
}
