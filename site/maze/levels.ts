import { InputError } from "../../shared/errors.ts";
import { letteringMask } from "../../shared/maze/building/masks/lettering.ts";
import { outlines } from "../../shared/maze/building/masks/outlines.ts";
import { isPath } from "../../shared/maze/building/masks/path.ts";
import { attempt } from "../common/attempt.ts";
import type { Patch } from "../common/values.ts";
import { longerSide } from "./mask-file.ts";

export const LEVELS = ["easy", "medium", "hard"] as const;

export type Level = (typeof LEVELS)[number];

/** Each level's size in cells: a plain maze's side, a circle's rings, an outline's side, and a letter's stroke width. */
const SIZES = {
  easy: { side: 7, rings: 4, outline: 11, stroke: 1 },
  medium: { side: 15, rings: 8, outline: 24, stroke: 2 },
  hard: { side: 30, rings: 14, outline: 40, stroke: 3 },
};

/** A row has this many triangles for each square of the same height. */
const TRIANGLES_PER_SQUARE = 1.7;

/** The options for a level: its `difficulty`, which only ranks mazes of one size, and a size for the shape and outline. */
export function levelOptions(level: Level, options: Patch): Patch {
  return { difficulty: level, size: undefined, rows: undefined, cols: undefined, ...sizeFor(level, options) };
}

/** The level whose options match these, if any. */
export function levelOf(options: Patch): Level | undefined {
  return LEVELS.find((level) =>
    Object.entries(levelOptions(level, options)).every(([name, text]) => options[name] === text),
  );
}

/** Whether the mask has a size of its own, unlike a path or a built-in outline such as "heart". */
export function isLogo(mask: string | undefined): boolean {
  return mask !== undefined && !Object.hasOwn(outlines, mask) && !isPath(mask);
}

function sizeFor(level: Level, { shape, mask, maskText }: Patch): Patch {
  const { side, rings, outline, stroke } = SIZES[level];
  const across = (cells: number): string =>
    `${Math.round(shape === "triangle" ? cells * TRIANGLES_PER_SQUARE : cells)}`;
  if (shape === "circle") return { size: `${rings}` };
  const word = maskText && attempt(() => letteringMask(maskText));
  if (word && !(word instanceof InputError)) return { rows: `${(word.leastRows ?? side) * stroke}` };
  // A logo keeps its traced size at every level, so that it stays recognisable.
  if (mask && isLogo(mask)) {
    const own = attempt(() => longerSide(mask));
    return own instanceof InputError ? {} : { size: `${own}` };
  }
  if (mask || shape !== "triangle") return { size: across(mask ? outline : side) };
  return { rows: `${side}`, cols: across(side) };
}
