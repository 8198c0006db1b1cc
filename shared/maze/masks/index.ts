import { InputError } from "../../input-error.ts";
import { keyOf } from "../../options/kinds.ts";
import { readValue } from "../../options/read.ts";
import { describeSize, type Size, type SizeOptions, settleSize } from "../../options/size.ts";
import type { Layout } from "../plan.ts";
import type { Shape } from "../shapes/shape.ts";
import { type IslandRule, settleIslands } from "./islands.ts";
import { letteringStencil } from "./lettering.ts";
import { builtInStencil, outlines } from "./outlines.ts";
import type { Stencil } from "./stencil.ts";
import { maskToText, textStencil } from "./text.ts";

const names = keyOf(outlines);

/** Completes "must be …". */
export const MASK_ALLOWED = `${names.allowed}; or rows of . for a cell and X for none, parted by newlines or /`;

export function chooseStencil({ mask, maskText }: { mask?: string; maskText?: string }): Stencil | undefined {
  if (maskText !== undefined) return letteringStencil(maskText);
  if (mask === undefined) return undefined;
  const isName = /^\s*x*[a-wyz][^\r\n/]*$/i.test(mask.trimEnd());
  return isName ? builtInStencil(readValue("mask", { ...names, allowed: MASK_ALLOWED }, mask)) : textStencil(mask);
}

/** One side alone keeps the stencil's proportions on paper, however far apart the shape's rows are. Two stretch it. */
export function fitStencil(stencil: Stencil, { spacing }: Shape, options: SizeOptions): Size {
  const { width, height, usualRows } = stencil;
  const rowHeight = spacing?.rowHeight ?? 1;
  const colsPerRow = (width / height) * rowHeight;
  const byRows = (rows: number): Size => ({ rows, cols: Math.max(1, Math.round(rows * colsPerRow)) });
  const byCols = (cols: number): Size => ({ rows: Math.max(1, Math.round(cols / colsPerRow)), cols });

  const { rows, cols } = settleSize(options, 0);
  if (options.size) return colsPerRow > 1 ? byCols(cols) : byRows(rows);
  if (options.rows) return options.cols ? { rows, cols } : byRows(rows);
  if (options.cols) return byCols(cols);
  return usualRows ? byRows(usualRows) : { rows: height, cols: width };
}

/** Refuses a size at which a word's letters would run together. */
export function checkLegible(stencil: Stencil, shape: Shape, size: Size): void {
  if (!stencil.leastRows) return;
  const least = fitStencil(stencil, shape, { rows: stencil.leastRows });
  if (size.rows >= least.rows && size.cols >= least.cols) return;
  throw new InputError(
    `maskText cannot be read at ${describeSize(size)}. It needs at least ${describeSize(least)}, and chooses its own size if none is given.`,
  );
}

/** The cells whose centres the stencil covers. */
export function cutOut(stencil: Stencil, shape: Shape, { rows, cols }: Size, islands: IslandRule): Layout {
  const { width, height, usualRows } = stencil;
  const stagger = shape.spacing?.stagger ?? 0;
  const mask = new Uint8Array(rows * cols);
  for (let y = 0; y < rows; y++) {
    const centre = 0.5 + (y % 2 ? stagger : -stagger) / 2;
    const down = ((y + 0.5) * height) / rows;
    for (let x = 0; x < cols; x++) mask[y * cols + x] = +stencil.covers(((x + centre) * width) / cols, down);
  }
  const grid = shape.grid({ rows, cols, mask });
  if (grid.cellCount === 0) {
    throw new InputError(
      `The mask leaves no cell at ${describeSize({ rows, cols })}. A cell is . in text, and dark in a picture.`,
    );
  }

  // A large picture that was scaled down is reported as the small text that came of it.
  const hasShrunk = !usualRows && width * height > rows * cols;
  const option = hasShrunk ? { mask: maskToText({ rows, cols }, (place) => mask[place] === 1) } : stencil.option;
  // Islands in a built-in outline or a word are no fault of the user's.
  const rule = usualRows && islands === "error" ? "bridge" : islands;
  return { grid: settleIslands(grid, rule), outline: { rows, cols, ...option } };
}
