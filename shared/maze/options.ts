import { keyOf, oneOf, realNumber, textUpTo, wholeNumber } from "../options/kinds.ts";
import type { Checked, Given, OptionSet } from "../options/read.ts";
import { seedOptions } from "../seed.ts";
import { LIBRARY_CEILING } from "./ceiling.ts";
import { oneCell, someCells } from "./cell.ts";
import { picks } from "./generators/growing-tree.ts";
import { generators } from "./generators/index.ts";
import { MASK_ALLOWED } from "./masks/index.ts";
import { ISLAND_RULES } from "./masks/islands.ts";
import { shapes } from "./shapes/index.ts";

export const DEFAULT_SIZE = 20;

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;

/** Room for the largest grid, with line ends and comments. */
const LONGEST_MASK = 17_000_000;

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
  rows: { ...sideLength, about: `Height in cells, or a circle's rings. Default: cols, or ${DEFAULT_SIZE}.` },
  cols: { ...sideLength, about: `Width in cells. Default: rows, or ${DEFAULT_SIZE}.` },
  size: { ...sideLength, about: "Sets both rows and cols, or a mask's longer side." },
  ...seedOptions,
  shape: { ...keyOf(shapes), about: "The shape of the cells.", default: "square" },
  mask: {
    ...textUpTo(LONGEST_MASK),
    allowed: MASK_ALLOWED,
    // A URL runs out long before the mask's own limit, so the API's document does not promise it.
    json: { type: "string" },
    about: "The maze's outline. rows, cols or size scales it.",
  },
  maskText: { ...textUpTo<string | number>(30), about: "A word in letters and digits, as the outline." },
  islands: {
    ...oneOf(ISLAND_RULES),
    about: "For a mask in several regions: refuse it, keep the largest, or join them.",
    default: "error",
  },
  pick: { ...keyOf(picks), about: "The cell that growing-tree goes on from.", default: "mixed" },
  braid: { ...realNumber(0, 1), about: "The share of dead ends opened into loops.", default: 0 },
  difficulty: { ...oneOf(DIFFICULTIES), about: "The lowest, median or highest score among 15 mazes." },
  ends: {
    ...oneOf(["corners", "farthest"]),
    about: "The first and the last cell, or the two with the longest way between them.",
    default: "corners",
  },
  ...endOptions,
} satisfies OptionSet;

export type MazeOptions = Given<typeof mazeOptions>;
export type CheckedMazeOptions = Checked<typeof mazeOptions>;
