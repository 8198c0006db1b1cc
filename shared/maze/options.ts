import { keyOf, wholeNumber } from "../options/kinds.ts";
import type { Checked, Given, OptionSet } from "../options/read.ts";
import { seedOptions } from "../seed.ts";
import { LIBRARY_CEILING } from "./ceiling.ts";
import { oneCell, someCells } from "./cell.ts";
import { generators } from "./generators/index.ts";

export const DEFAULT_SIZE = 20;

const sideLength = wholeNumber(1, LIBRARY_CEILING.side);

export const endOptions = {
  start: { ...oneCell, about: "Where the way begins. Default: the first cell, or a file's own start." },
  goal: { ...someCells, about: "Where it may end. Default: the last cell, or a file's own goals." },
} satisfies OptionSet;

export const mazeOptions = {
  algo: {
    ...keyOf(generators, { "recursive-backtracker": "backtracker", "reverse-backtracker": "backtracker" }),
    about: "The algorithm that carves the maze.",
    default: "backtracker",
  },
  rows: { ...sideLength, about: `Height in cells. Default: cols, or ${DEFAULT_SIZE}.` },
  cols: { ...sideLength, about: `Width in cells. Default: rows, or ${DEFAULT_SIZE}.` },
  size: { ...sideLength, about: "Sets both rows and cols." },
  ...seedOptions,
  ...endOptions,
} satisfies OptionSet;

export type MazeOptions = Given<typeof mazeOptions>;
export type CheckedMazeOptions = Checked<typeof mazeOptions>;
