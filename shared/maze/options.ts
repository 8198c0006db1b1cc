import { keyOf, oneOf, realNumber, wholeNumber } from "../options/kinds.ts";
import type { Checked, Given, OptionSet } from "../options/read.ts";
import { sizeOptions } from "../options/size.ts";
import { seedOptions } from "../seed.ts";
import { endRules } from "./building/end-rules.ts";
import { picks } from "./building/generators/growing-tree.ts";
import { generatorExclusions, generators } from "./building/generators/index.ts";
import { maskOptions } from "./building/masks/options.ts";
import { LIBRARY_CEILING } from "./model/ceiling.ts";
import { oneCell, someCells } from "./model/cell.ts";
import { topologies } from "./model/topology/index.ts";

export const DEFAULT_SIZE = 20;

export const DIFFICULTIES = ["easy", "medium", "hard", "expert"] as const;

const NO_BORDER = "an edge that wraps is no outline";

export const endOptions = {
  start: oneCell,
  goal: { ...someCells, insteadOf: ["goalDistance"] },
} satisfies OptionSet;

const squareOptions = {
  weave: { ...realNumber(0, 1), default: 0 },
  wrap: {
    ...oneOf(["none", "x", "y", "both"]),
    default: "none",
    excludes: [
      { when: ["x", "both"], options: ["ends"], values: ["left-right"], why: NO_BORDER },
      { when: ["y", "both"], options: ["ends"], values: ["top-bottom"], why: NO_BORDER },
      { when: ["both"], options: ["ends"], values: ["farthest-edge", "edge-center"], why: NO_BORDER },
    ],
  },
  rooms: { ...wholeNumber(0), default: 0 },
  roomSize: { ...wholeNumber(2, LIBRARY_CEILING.side), default: 5, needs: { anyOf: ["rooms"] } },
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
    excludes: generatorExclusions(),
  },
  ...sizeOptions(wholeNumber(1, LIBRARY_CEILING.side)),
  ...seedOptions,
  shape: {
    ...keyOf(topologies),
    default: "square",
    excludes: [
      {
        when: ["circle"],
        options: ["cols", "mask", "maskText"],
        why: "it has only rings, whose number is rows or size",
      },
      {
        when: ["circle"],
        options: ["ends"],
        values: ["left-right", "top-bottom"],
        why: "it has no outermost columns or rows",
      },
      { when: ["hex", "triangle", "circle"], options: Object.keys(squareOptions), why: "it is for square cells" },
    ],
  },
  ...maskOptions,
  pick: { ...keyOf(picks), default: "mixed" },
  braid: { ...realNumber(0, 1), default: 0 },
  ...passageOptions,
  difficulty: oneOf(DIFFICULTIES),
  ends: { ...keyOf(endRules), default: "corners" },
  ...endOptions,
  goalDistance: wholeNumber(1),
} satisfies OptionSet;

export type MazeOptions = Given<typeof mazeOptions>;
export type CheckedMazeOptions = Checked<typeof mazeOptions>;
