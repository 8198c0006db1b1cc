import * as v from "valibot";
import { decimal, fromText, type Kind, kind, plainName, wholeNumber, yesOrNo } from "../options/kinds.ts";
import type { Checked, Given, OptionSet } from "../options/read.ts";
import { sizeOptions } from "../options/size.ts";
import { seedOptions } from "../seed.ts";
import { GOAL_NAMES, type GoalName } from "./goals.ts";

export const DEFAULT_SIZE = 3;
export const LONGEST_SIDE = 32;

export const sideLength = wholeNumber(2, LONGEST_SIDE);

/** A tile as people write it: a number, or `_` for the blank. */
export function readTile(text: string): number {
  return /^_+$/.test(text) ? 0 : decimal(text);
}

const readTiles = (text: string): number[] => (text.match(/[^\s,;/[\]]+/g) ?? []).map(readTile);

const tileArray = v.pipe(v.array(v.custom<number>(Number.isSafeInteger)), v.minLength(1));

export const tileList: Kind<readonly number[], number[]> = kind(
  fromText(readTiles),
  tileArray,
  "a list of tiles, row by row, with 0 for the blank",
);

const goal: Kind<GoalName | readonly number[], GoalName | number[]> = kind(
  fromText((text) => (/^[a-z]/i.test(text) ? plainName(text) : readTiles(text))),
  v.union([v.picklist(GOAL_NAMES), tileArray]),
  `${GOAL_NAMES.join(", ")} or a list of tiles`,
);

export const goalOption = { goal } satisfies OptionSet;

export const puzzleOptions = {
  ...sizeOptions(sideLength),
  ...goalOption,
  ...seedOptions,
  shuffle: wholeNumber(0, 1_000_000),
  goalDistance: { ...wholeNumber(0), insteadOf: ["shuffle"], excludes: [{ options: ["unsolvable"] }] },
  unsolvable: { ...yesOrNo, default: false },
  tiles: {
    ...tileList,
    excludes: [{ options: ["seed", "shuffle", "goalDistance", "daily", "unsolvable"], why: "it gives the board" }],
  },
} satisfies OptionSet;

export type PuzzleOptions = Given<typeof puzzleOptions>;
export type CheckedPuzzleOptions = Checked<typeof puzzleOptions>;
