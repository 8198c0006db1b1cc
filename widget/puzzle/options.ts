import { yesOrNo } from "../../shared/options/kinds.ts";
import type { OptionSet } from "../../shared/options/read.ts";
import { puzzleOptions } from "../../shared/puzzle/options.ts";
import { puzzleSearchOptions } from "../../shared/puzzle/strategy.ts";
import { puzzlePictureOptions } from "../../shared/puzzle/writers.ts";
import { type AsProperties, fileUrl, readonlyOption } from "../common/options.ts";

const { goal: _goal, ...tileOptions } = puzzleOptions;

/** The options that ask for another board than an assigned one. `goal` applies to that too. */
export const boardOptions = {
  ...tileOptions,
  src: fileUrl,
} satisfies OptionSet;

export const viewOptions = {
  ...readonlyOption,
  solution: { ...yesOrNo, default: false },
} satisfies OptionSet;

export const widgetOptions = {
  ...puzzleOptions,
  ...boardOptions,
  ...puzzleSearchOptions,
  ...puzzlePictureOptions,
  ...viewOptions,
};

export type PuzzleWidgetOptions = AsProperties<typeof widgetOptions>;
