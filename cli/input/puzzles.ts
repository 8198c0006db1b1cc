import { badFile, InputError } from "../../shared/errors.ts";
import { only, refuseGiven, type Unchecked } from "../../shared/options/read.ts";
import { buildPuzzle } from "../../shared/puzzle/generate.ts";
import { type CheckedPuzzleOptions, goalOption, puzzleOptions } from "../../shared/puzzle/options.ts";
import type { Puzzle } from "../../shared/puzzle/puzzle.ts";
import { readPuzzle } from "../../shared/puzzle/reading/parse.ts";
import { readTileList } from "../../shared/puzzle/reading/tiles.ts";
import { asFlag, refuseUnusable } from "../arguments/command.ts";
import type { ItemSource } from "./items.ts";
import { readText } from "./read.ts";

const { rows, cols, size } = puzzleOptions;
const sizeOptions = { rows, cols, size };

export function puzzleSource(flags: Unchecked): ItemSource<Puzzle> {
  const options = flags as CheckedPuzzleOptions;
  return {
    async generator() {
      if (options.tiles) refuseGiven({ count: flags.count }, "with --tiles, which gives the board");
      // Building one board validates the flags before a batch starts.
      const single = buildPuzzle(options);
      return (seeding) => (seeding ? buildPuzzle({ ...options, ...seeding }) : single);
    },
    fileReader() {
      refuseUnusable(puzzleOptions, options, goalOption, "with a FILE, which has its own board");
      return async (file) => readPuzzle(await readText(file), options);
    },
    lineReader() {
      refuseUnusable(puzzleOptions, options, { ...goalOption, ...sizeOptions }, "with --lines, which gives the boards");
      return (text, line) => readLine(text, line, options);
    },
    comment: /^\s*#/,
    bytesOf: ({ tiles }) => new Uint8Array(Uint16Array.from(tiles).buffer),
  };
}

/** Parses a line like a whole puzzle file or, if flags give the size, as a flat list of tiles. */
function readLine(text: string, line: number, options: CheckedPuzzleOptions): Puzzle {
  const isSized = Object.values(only(sizeOptions, options)).some(Boolean);
  try {
    return isSized ? buildPuzzle({ ...options, tiles: readTileList(text) }) : readPuzzle(text, options);
  } catch (error) {
    if (!(error instanceof InputError) || (error.option ?? "tiles") !== "tiles") throw error;
    const fault = error.spelled((option) => (option === "tiles" ? "The board" : asFlag(option)));
    const { message } = badFile(fault.replace(/^Line 1(, column \d+)?: /, ""), { line, column: error.column });
    throw new InputError(message, { code: error.option ? "bad-file" : error.code, line, column: error.column });
  }
}
