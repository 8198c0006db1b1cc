import { textUpTo, yesOrNo } from "../../shared/options/kinds.ts";
import type { Given, OptionSet } from "../../shared/options/read.ts";
import { puzzleOptions } from "../../shared/puzzle/options.ts";
import { puzzleSearchOptions } from "../../shared/puzzle/strategy.ts";
import { puzzlePictureOptions } from "../../shared/puzzle/writers.ts";

const { goal: _goal, ...tileOptions } = puzzleOptions;

/** The options that ask for another board than an assigned one. `goal` applies to that too. */
export const boardOptions = {
  ...tileOptions,
  src: { ...textUpTo(2_000_000), allowed: "a URL", about: "The URL of a puzzle file or an API route, shown instead." },
} satisfies OptionSet;

export const viewOptions = {
  readonly: { ...yesOrNo, about: "Show a picture only.", default: false },
  solution: { ...yesOrNo, about: "Start with the solution open.", default: false },
} satisfies OptionSet;

export const widgetOptions = {
  ...puzzleOptions,
  ...boardOptions,
  ...puzzleSearchOptions,
  ...puzzlePictureOptions,
  ...viewOptions,
};

/** As properties, which also take an attribute's text, and null for the default. */
export type PuzzleWidgetOptions = {
  [Name in keyof typeof widgetOptions]: Given<typeof widgetOptions>[Name] | string | null;
};
