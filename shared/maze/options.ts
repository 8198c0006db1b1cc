import { keyOf, oneOf, realNumber, wholeNumber } from "../options/kinds.ts";
import type { Checked, Given, OptionSet } from "../options/read.ts";
import { seedOptions } from "../seed.ts";
import { endRules } from "./building/end-rules.ts";
import { picks } from "./building/generators/growing-tree.ts";
import { generators } from "./building/generators/index.ts";
import { maskOptions } from "./building/masks/options.ts";
import { LIBRARY_CEILING } from "./model/ceiling.ts";
import { oneCell, someCells } from "./model/cell.ts";
import { topologies } from "./model/topology/index.ts";

export const DEFAULT_SIZE = 20;

export const DIFFICULTIES = ["easy", "medium", "hard"] as const;

const sideLength = wholeNumber(1, LIBRARY_CEILING.side);

export const endOptions = {
  start: oneCell,
  goal: someCells,
} satisfies OptionSet;

export const squareOptions = {
  weave: { ...realNumber(0, 1), default: 0 },
  wrap: { ...oneOf(["none", "x", "y", "both"]), default: "none" },
  rooms: { ...wholeNumber(0), default: 0 },
  roomSize: { ...wholeNumber(2, LIBRARY_CEILING.side), default: 5 },
  bias: { ...realNumber(-1, 1), default: 0 },
} satisfies OptionSet;

export const passageOptions = {
  ...squareOptions,
  straightness: { ...realNumber(0, 1), default: 0 },
  sparse: { ...realNumber(0, 1), default: 0 },
} satisfies OptionSet;

export const mazeOptions = {
  algo: {
    ...keyOf(generators, { "recursive-backtracker": "backtracker", "reverse-backtracker": "backtracker" }),
    default: "backtracker",
  },
  rows: sideLength,
  cols: sideLength,
  size: sideLength,
  ...seedOptions,
  shape: { ...keyOf(topologies), default: "square" },
  ...maskOptions,
  pick: { ...keyOf(picks), default: "mixed" },
  braid: { ...realNumber(0, 1), default: 0 },
  ...passageOptions,
  difficulty: oneOf(DIFFICULTIES),
  ends: {
    ...keyOf(endRules),
    default: "corners",
  },
  ...endOptions,
  goalDistance: wholeNumber(1),
} satisfies OptionSet;

export type MazeOptions = Given<typeof mazeOptions>;
export type CheckedMazeOptions = Checked<typeof mazeOptions>;
