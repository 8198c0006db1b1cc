import type { OptionSet, Unchecked } from "../options/read.ts";
import type { Puzzle } from "./puzzle.ts";
import { puzzlePictureOptions, puzzleToSvg, puzzleToText } from "./writers.ts";

export interface PuzzleFormat {
  /** Completes "A puzzle as …". */
  about: string;
  mediaType: string;
  options: OptionSet;
  write(puzzle: Puzzle, drawing: Unchecked): string;
}

/** By file extension. The API and the command line offer whatever stands here. */
export const puzzleFormats: Record<string, PuzzleFormat> = {
  json: {
    about: "its stored form",
    mediaType: "application/json",
    options: {},
    write: (puzzle) => JSON.stringify(puzzle),
  },
  txt: { about: "an n-puzzle file", mediaType: "text/plain; charset=utf-8", options: {}, write: puzzleToText },
  svg: { about: "an SVG picture", mediaType: "image/svg+xml", options: puzzlePictureOptions, write: puzzleToSvg },
};
