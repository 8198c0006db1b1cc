import { oneOf, realNumber, yesOrNo } from "../../options/kinds.ts";
import type { Checked, Given, OptionSet } from "../../options/read.ts";
import { limitOptions, partialOption, searchKind, traceOption } from "../../search/options.ts";
import { anyCells } from "../model/cell.ts";
import { type Costs, costsKind } from "../model/costs.ts";

/** The movement options that can be written as text, in a query, a flag or an attribute. */
export const moveOptions = {
  diagonal: {
    ...yesOrNo,
    default: false,
    excludes: [
      { when: [true], options: ["heuristic"], values: ["manhattan"], why: "the heuristic is then octile" },
      { when: [false], options: ["heuristic"], values: ["octile"], why: "the heuristic is then manhattan" },
    ],
  },
  cutCorners: { ...yesOrNo, default: false, needs: { anyOf: ["diagonal"] } },
  diagonalCost: { ...realNumber(1, 2), default: Math.SQRT2, needs: { anyOf: ["diagonal"] } },
  blocked: anyCells,
} satisfies OptionSet;

export const libraryMoveOptions = { ...moveOptions, costs: costsKind } satisfies OptionSet;

export type MoveOptions = Given<typeof libraryMoveOptions>;
export type CheckedMoveOptions = Checked<typeof moveOptions> & { costs?: Costs | undefined };

export const mazeSearchOptions = {
  ...limitOptions,
  search: { ...searchKind(), default: "astar" },
  heuristic: { ...oneOf(["manhattan", "octile", "euclidean"]), usual: "manhattan" },
  ...partialOption,
  ...moveOptions,
} satisfies OptionSet;

/** For a search whose answer is given as data. */
export const mazeAnswerOptions = { ...mazeSearchOptions, ...traceOption } satisfies OptionSet;

export type CheckedSearchOptions = Checked<typeof mazeSearchOptions> &
  CheckedMoveOptions & { mostNodes?: number; trace?: number | undefined };
