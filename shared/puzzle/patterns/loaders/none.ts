import type { TableName } from "../prebuilt.ts";

/** For the free plan's Worker, whose size is limited and whose ceilings let no board use these tables. */
export async function loadTable(name: TableName): Promise<Uint8Array> {
  throw new Error(
    `The pattern table "${name}" is not in the free plan's build. To raise MAX_PLACES, use npm run deploy.`,
  );
}
