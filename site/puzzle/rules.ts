import { viewOptions } from "../../shared/elements/puzzle.ts";
import { InputError } from "../../shared/errors.ts";
import { only, readOptions } from "../../shared/options/read.ts";
import { generatePuzzle } from "../../shared/puzzle/generate.ts";
import { hasPatterns } from "../../shared/puzzle/heuristics/index.ts";
import { puzzleOptions } from "../../shared/puzzle/options.ts";
import type { Puzzle } from "../../shared/puzzle/puzzle.ts";
import {
  chooseStrategy,
  puzzleSearchOptions,
  type Strategy,
  statesOption,
} from "../../shared/puzzle/solving/strategy.ts";
import { puzzlePictureOptions } from "../../shared/puzzle/writers.ts";
import { freshSeed } from "../../shared/seed.ts";
import { puzzleWidgetHelp } from "../../widget/help.ts";
import { attempt } from "../common/attempt.ts";
import { languageOption } from "../common/language.ts";
import type { Query } from "../common/query.ts";
import { displacements, idleIf, type Rules, ruledOut } from "../common/rules.ts";
import type { Values } from "../common/values.ts";
import { cached, without } from "../common/values.ts";

export const elementOptions = {
  ...puzzleOptions,
  ...puzzleSearchOptions,
  ...puzzlePictureOptions,
  ...viewOptions,
  ...languageOption,
};

/** A list of tiles has its own size. */
const CLEARED_BY: Record<string, string[]> = { size: ["tiles"], tiles: ["size"] };

export const puzzleRules: Rules = {
  help: puzzleWidgetHelp,
  options: { ...elementOptions, ...statesOption },
  freshSeed,
  displaces: displacements(puzzleOptions, (name) => CLEARED_BY[name] ?? []),
  idle(values) {
    const idle = ruledOut(elementOptions, values);
    const isUnfit = unfitHeuristics(without(values, Object.keys(idle))).includes(values.heuristic);
    return { ...idle, ...idleIf(isUnfit, ["heuristic"], `${values.heuristic} does not fit this board.`) };
  },
};

/** How the query's options would search a board, or why they cannot. */
export function strategyFor(puzzle: Puzzle, query: Query): Strategy | InputError {
  return attempt(() => chooseStrategy(puzzle, readOptions(puzzleSearchOptions, query.of(puzzleSearchOptions))));
}

export function unfitHeuristics(values: Values): string[] {
  return unfitFor(only({ size, rows, cols, tiles, goal }, values) as Values);
}

const { size, rows, cols, tiles, goal } = puzzleOptions;

const unfitFor = cached((sizing) => {
  const board = attempt(() => generatePuzzle(sizing));
  return board instanceof InputError || hasPatterns(board) ? [] : ["pattern"];
});
