import { checkFormat, parseJson } from "../files.ts";
import { type Checked, type Given, readOptions } from "../options/read.ts";
import { goalOption } from "./options.ts";
import { goalTiles, type Puzzle, readStoredPuzzle, STORED_VERSION } from "./puzzle.ts";
import { readBoardArray, readBoardText } from "./reader.ts";

export type ParsePuzzleOptions = Given<typeof goalOption>;

/** A list in brackets that is not JSON: it has a bare `_`, spaces for commas, or a comma at its end. */
const LOOSE_LIST = /^\s*\[[^{"]*(_|\d\s+\d|,\s*\])/;

/**
 * Reads an n-puzzle file, a JSON array of tiles or of rows, or the stored form. JSON may be already parsed.
 *
 * @example
 * const puzzle = parsePuzzle("1 2 3\n4 5 6\n7 0 8", { goal: "blank-last" });
 */
export function parsePuzzle(file: string | Puzzle | number[] | number[][], options?: ParsePuzzleOptions): Puzzle {
  return readPuzzle(file, readOptions(goalOption, options));
}

export function readPuzzle(file: unknown, { goal }: Checked<typeof goalOption>): Puzzle {
  const content = typeof file === "string" ? contentOf(file) : file;
  if (typeof content === "string" || Array.isArray(content)) {
    const board = typeof content === "string" ? readBoardText(content) : readBoardArray(content);
    return { version: STORED_VERSION, ...board, goal: goalTiles(board, goal) };
  }
  const stored = readStoredPuzzle(content);
  const asked = goal && goalTiles(stored, goal);
  if (!asked || String(asked) === String(stored.goal)) return stored;
  // With another goal, the stored options would no longer make this puzzle.
  const { options: _, ...board } = stored;
  return { ...board, goal: asked };
}

/** What a file holds if it is JSON, perhaps in a Markdown fence, and otherwise its text. */
function contentOf(file: string): unknown {
  checkFormat(file, "A puzzle is read from text or JSON that lists its tiles.");
  const text = file
    .trim()
    .replace(/^(```|~~~).*|(```|~~~)$/g, "")
    .trim();
  return /^[[{]/.test(text) && !LOOSE_LIST.test(text) ? parseJson(text, "stored puzzle") : file;
}
