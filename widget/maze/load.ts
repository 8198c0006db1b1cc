import type { StoredMaze } from "../../shared/maze/maze.ts";
import { mazeOptions } from "../../shared/maze/options.ts";
import type { ParseMazeOptions } from "../../shared/maze/readers/options.ts";
import { explainAbsence, fetchText } from "../common/fetch-text.ts";

/** The maze at `src`. It comes in the stored form, since the readers have classes of their own. */
export async function loadMaze(src: string, options: ParseMazeOptions, signal: AbortSignal): Promise<StoredMaze> {
  const [text, { parseMaze }] = await Promise.all([
    fetchText(asStoredForm(src), signal),
    import("../maze-readers.ts").catch(explainAbsence),
  ]);
  return parseMaze(text, options).toJSON();
}

/** An API link to any picture of a maze stands for the maze itself. */
function asStoredForm(src: string): string {
  const [, base, query = ""] = src.match(/^([^?#]*\/v1\/maze)\.(?:txt|svg|png|pdf|tmj)(?:\?([^#]*))?$/) ?? [];
  if (!base) return src;
  return `${base}.json?${new URLSearchParams([...new URLSearchParams(query)].filter(([name]) => name in mazeOptions))}`;
}
