import { puzzleOptions } from "../../shared/puzzle/options.ts";
import { parsePuzzle } from "../../shared/puzzle/parse.ts";
import type { Puzzle } from "../../shared/puzzle/puzzle.ts";
import { fetchText } from "../common/fetch-text.ts";

export async function loadPuzzle(src: string, signal: AbortSignal): Promise<Puzzle> {
  return parsePuzzle(await fetchText(asStoredForm(src), signal));
}

/** An API link to a puzzle's picture or text stands for the puzzle itself, goal and all. */
function asStoredForm(src: string): string {
  const [, base, query] = src.match(/^([^?#]*\/v1\/puzzle)\.(?:txt|svg)(?:\?([^#]*))?$/) ?? [];
  const recipe = [...new URLSearchParams(query)].filter(([name]) => name in puzzleOptions);
  return base ? `${base}.json?${new URLSearchParams(recipe)}` : src;
}
