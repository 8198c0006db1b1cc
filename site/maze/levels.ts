import { InputError } from "../../shared/errors.ts";
import { chooseMask } from "../../shared/maze/building/masks/index.ts";
import { letteringMask } from "../../shared/maze/building/masks/lettering.ts";
import { outlines } from "../../shared/maze/building/masks/outlines.ts";
import { areaOf, edgePixels } from "../../shared/maze/building/masks/silhouette.ts";
import { DIFFICULTIES, mazeOptions } from "../../shared/maze/options.ts";
import { attempt } from "../common/attempt.ts";
import type { Query } from "../common/query.ts";
import { ruledOut } from "../common/rules.ts";
import { cached, type Patch } from "../common/values.ts";
import { sampleMask } from "./outline-path.ts";

export type Level = (typeof DIFFICULTIES)[number];

/** In cells: a plain maze's side, a circle's rings, a plump outline's longer side, and the least width of a stroke. */
const SIZES = {
  easy: { side: 7, rings: 4, outline: 11, stroke: 2.2 },
  medium: { side: 15, rings: 8, outline: 24, stroke: 3.3 },
  hard: { side: 30, rings: 14, outline: 40, stroke: 4.4 },
  expert: { side: 40, rings: 18, outline: 50, stroke: 5.3 },
};

/** A way needs more cells to paint a picture than an outline needs to be recognised. */
const HIDDEN_SIZES = {
  easy: { outline: 20, stroke: 3.3 },
  medium: { outline: 28, stroke: 4 },
  hard: { outline: 40, stroke: 4.7 },
  expert: { outline: 50, stroke: 5.3 },
};

/** A row has this many triangles for each square of the same height. */
const TRIANGLES_PER_SQUARE = 1.7;
/** In the font's units. */
const LETTER_STROKE = 1.34;
/** The share of its square that a plump outline fills. One that fills less gets a longer side, and so as many cells. */
const PLUMP = 0.55;
/** In cells. A mask is measured at this size too. */
const LONGEST_SIDE = 200;

/** The options for a level: its `difficulty`, which only ranks mazes of one size, and a size for the shape and outline. */
export function levelOptions(level: Level, options: Patch): Patch {
  const difficulty = options.reveal === "true" ? undefined : level;
  return { difficulty, size: undefined, rows: undefined, cols: undefined, ...sizeFor(level, options) };
}

/** The level whose options the query has, if any. A name that is being mended keeps its level. */
export function levelOf({ values, given, idleValues, faults }: Query): Level | undefined {
  const options: Patch = faults.maskText ? { ...idleValues, ...values, maskText: given.maskText } : values;
  return DIFFICULTIES.find((level) =>
    Object.entries(levelOptions(level, options)).every(([name, text]) => options[name] === text),
  );
}

/** The patch, with the size that the query's level has after it. */
export function keepingLevel(query: Query, patch: Patch): Patch {
  const before = { ...query.idleValues, ...query.values };
  const after = { ...before, ...patch };
  // A logo or a hidden picture may not work at the library's default size.
  const needsSize = patch.reveal || ((patch.mask || patch.maskText) && after.reveal) || isLogo(patch.mask);
  const level = levelOf(query) ?? (needsSize ? "medium" : undefined);
  // Choosing a logo also set `islands` and `ends`, so replacing it clears them.
  const cleared = "mask" in patch && isLogo(before.mask) && { islands: undefined, ends: undefined };
  return { ...cleared, ...patch, ...(level && levelOptions(level, after)) };
}

/** The patch for choosing an outline, a name or a logo. It is smooth, unless the visitor chose otherwise. */
export function withOutline(query: Query, patch: Patch): Patch {
  const { smooth = "true" } = { ...query.idleValues, ...query.values };
  const shape = shapeForOutline(query.values);
  return keepingLevel(query, { mask: undefined, maskText: undefined, smooth, ...shape, ...patch });
}

/** A circle takes no outline, so choosing one goes back to squares. */
export function shapeForOutline({ shape }: Query["values"]): Patch {
  return "mask" in ruledOut(mazeOptions, { shape }) ? { shape: undefined } : {};
}

/** Whether the mask is a custom one, not a built-in outline such as "heart". */
export function isLogo(mask: string | undefined): boolean {
  return mask !== undefined && !Object.hasOwn(outlines, mask);
}

function sizeFor(level: Level, { shape, mask, maskText, reveal }: Patch): Patch {
  const { side, rings } = SIZES[level];
  const { outline, stroke } = (reveal === "true" ? HIDDEN_SIZES : SIZES)[level];
  const across = (cells: number): string =>
    `${Math.round(shape === "triangle" ? cells * TRIANGLES_PER_SQUARE : cells)}`;
  if (shape === "circle") return { size: `${rings}` };
  const word = maskText && attempt(() => letteringMask(maskText));
  if (word && !(word instanceof InputError)) return { rows: `${Math.round((word.height * stroke) / LETTER_STROKE)}` };
  const figure = mask && measureMask({ mask });
  if (figure) {
    const needed = Math.max(outline, outline * Math.sqrt(PLUMP / figure.fill), stroke / figure.stroke);
    return { size: across(Math.min(LONGEST_SIDE, needed)) };
  }
  return shape === "triangle" ? { rows: `${side}`, cols: across(side) } : { size: `${side}` };
}

/** The share of its square that a mask fills, and its strokes' mean width as a share of that square's side. */
const measureMask = cached((options) => {
  const mask = attempt(() => chooseMask(options));
  if (!mask || mask instanceof InputError) return undefined;
  const samples = sampleMask(mask, LONGEST_SIDE);
  const area = areaOf(samples);
  // A stroke's area is width × length, and its edge is twice the length.
  return area && { fill: area / LONGEST_SIDE ** 2, stroke: (2 * area) / edgePixels(samples).length / LONGEST_SIDE };
});
