import type { Maze } from "../../shared/maze/maze.ts";
import { mazeOptions } from "../../shared/maze/options.ts";
import { parseMaze } from "../../shared/maze/parse.ts";
import { fetchText } from "../common/fetch-text.ts";

export async function loadMaze(src: string, options: object, signal: AbortSignal): Promise<Maze> {
  return parseMaze(await fetchText(asStoredForm(src), signal), options);
}

/** An API link to any picture of a maze stands for the maze itself. */
function asStoredForm(src: string): string {
  const [, base, query = ""] = src.match(/^([^?#]*\/v1\/maze)\.(?:txt|svg|png|pdf|tmj)(?:\?([^#]*))?$/) ?? [];
  if (!base) return src;
  return `${base}.json?${new URLSearchParams([...new URLSearchParams(query)].filter(([name]) => name in mazeOptions))}`;
}
