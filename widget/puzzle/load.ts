import { puzzleOptions } from "../../shared/puzzle/options.ts";
import { parsePuzzle } from "../../shared/puzzle/parse.ts";
import type { Puzzle } from "../../shared/puzzle/puzzle.ts";
import { asStoredForm, fetchText } from "../common/loading.ts";

export async function loadPuzzle(src: string, signal: AbortSignal): Promise<Puzzle> {
  return parsePuzzle(await fetchText(asStoredForm(src, puzzleOptions), signal));
}
