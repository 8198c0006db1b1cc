import { viewOptions } from "../../shared/elements/puzzle.ts";
import { InputError } from "../../shared/errors.ts";
import { only } from "../../shared/options/read.ts";
import { generatePuzzle } from "../../shared/puzzle/generate.ts";
import { hasPatterns } from "../../shared/puzzle/heuristics/index.ts";
import { puzzleOptions } from "../../shared/puzzle/options.ts";
import { puzzleSearchOptions, statesOption } from "../../shared/puzzle/strategy.ts";
import { puzzlePictureOptions } from "../../shared/puzzle/writers.ts";
import { puzzleWidgetHelp } from "../../widget/help.ts";
import type { Values } from "../common/api.ts";
import { attempt } from "../common/attempt.ts";
import { cached, idleIf, idleWeight, type Rules, without } from "../common/query.ts";

export const elementOptions = { ...puzzleOptions, ...puzzleSearchOptions, ...puzzlePictureOptions, ...viewOptions };

/** The options that draw a board, which `tiles` gives instead. */
const DRAWING_LOTS = ["seed", "daily", "shuffle", "unsolvable"];

export const puzzleRules: Rules = {
  help: puzzleWidgetHelp,
  options: { ...elementOptions, ...statesOption },
  // Another board comes without its answer.
  displaces: {
    ...Object.fromEntries(Object.keys(puzzleOptions).map((name) => [name, ["solution"]])),
    size: ["rows", "cols", "tiles", "solution"],
    rows: ["size", "solution"],
    cols: ["size", "solution"],
    tiles: ["size", "solution"],
  },
  idle(values) {
    const idle = { ...idleWeight(values), ...idleIf(values.tiles, DRAWING_LOTS, "Not for a board given as tiles.") };
    const isUnfit = unfitHeuristics(without(values, Object.keys(idle))).includes(values.heuristic);
    return { ...idle, ...idleIf(isUnfit, ["heuristic"], `${values.heuristic} does not fit this board.`) };
  },
};

export function unfitHeuristics(values: Values): string[] {
  return unfitFor(only({ size, rows, cols, tiles, goal }, values) as Values);
}

const { size, rows, cols, tiles, goal } = puzzleOptions;

const unfitFor = cached((sizing) => {
  const board = attempt(() => generatePuzzle(sizing));
  return board instanceof InputError || hasPatterns(board) ? [] : ["pattern"];
});
