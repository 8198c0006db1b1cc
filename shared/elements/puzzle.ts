import { yesOrNo } from "../options/kinds.ts";
import type { OptionSet } from "../options/read.ts";
import { puzzleOptions } from "../puzzle/options.ts";
import { puzzleSearchOptions } from "../puzzle/solving/strategy.ts";
import { puzzlePictureOptions } from "../puzzle/writers.ts";
import { type AsProperties, fileUrl, gameOptions } from "./common.ts";

const { goal: _goal, ...tileOptions } = puzzleOptions;

/**
 * Changing one of these replaces an assigned puzzle. `goal` is left out, because it also applies to an assigned one.
 */
export const boardOptions = {
  ...tileOptions,
  src: fileUrl,
} satisfies OptionSet;

export const viewOptions = {
  ...gameOptions,
  solution: { ...yesOrNo, default: false },
  image: fileUrl,
  numbers: { ...yesOrNo, default: false, needs: { anyOf: ["image"] } },
} satisfies OptionSet;

export const puzzleWidgetOptions = {
  ...puzzleOptions,
  ...boardOptions,
  ...puzzleSearchOptions,
  ...puzzlePictureOptions,
  ...viewOptions,
};

export type PuzzleWidgetOptions = AsProperties<typeof puzzleWidgetOptions>;
