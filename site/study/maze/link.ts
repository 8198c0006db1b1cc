import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { badValue } from "../../../shared/errors.ts";
import type { Maze } from "../../../shared/maze/model/maze.ts";

/** Servers refuse much longer URLs. */
export const LONGEST_PACKED = 12_000;

/** More than the stored form of any maze that fits a link. It bounds what a made-up link can unpack to. */
const MOST_BYTES = 2 ** 20;

/** A maze's stored form, deflated and in URL-safe Base64. */
export function packMaze(maze: Maze): string {
  const bytes = deflateSync(strToU8(JSON.stringify(maze)), { level: 9 });
  return btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The stored form in a link, not yet checked. */
export function unpackMaze(packed: string): unknown {
  try {
    const bytes = strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true);
    return JSON.parse(strFromU8(inflateSync(bytes, { out: new Uint8Array(MOST_BYTES) })));
  } catch {
    throw badValue("drawn", undefined, "does not hold a whole maze. The link may have been cut short.");
  }
}
