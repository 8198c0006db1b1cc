import { yesOrNo } from "../../../shared/options/kinds.ts";
import type { OptionSet } from "../../../shared/options/read.ts";
import { puzzleOptions } from "../../../shared/puzzle/options.ts";
import { puzzleSearchOptions } from "../../../shared/puzzle/solving/strategy.ts";
import { searchKind } from "../../../shared/search/options.ts";
import { displacements, type Rules } from "../../common/rules.ts";
import { puzzleRules } from "../../puzzle/rules.ts";
import { studyHelp, studyOptions } from "../shell.ts";

/** The textbook's search, whose h can be checked by eye. The library's defaults vary with the board. */
export const USUAL_SEARCH = { search: "astar", heuristic: "manhattan" };

export const searchOptions = {
  ...puzzleSearchOptions,
  search: { ...searchKind("idastar"), default: USUAL_SEARCH.search },
  heuristic: { ...puzzleSearchOptions.heuristic, default: USUAL_SEARCH.heuristic },
} satisfies OptionSet;

export const studyRules: Rules = {
  ...puzzleRules,
  options: { ...studyOptions, ...puzzleOptions, ...searchOptions, whole: { ...yesOrNo, default: false } },
  help: {
    ...puzzleRules.help,
    ...studyHelp,
    search: "The order in which boards are expanded.",
    heuristic: "How h, the moves still to go, is estimated.",
    whole: "Scales the tree down to fit.",
  },
  // A step belongs to one search of one board.
  displaces: displacements({ ...puzzleOptions, ...searchOptions }, (name) => [
    "step",
    ...(puzzleRules.displaces[name] ?? []),
  ]),
};
