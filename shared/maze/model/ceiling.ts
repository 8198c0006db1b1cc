import { tooLarge } from "../../errors.ts";
import { describeSize, type Size } from "../../options/size.ts";
import { grouped } from "../../words.ts";

/** The largest maze that is taken. A server sets a lower one than the library's. */
export interface Ceiling {
  side: number;
  cells: number;
}

export const LIBRARY_CEILING: Ceiling = { side: 4096, cells: 4096 * 4096 };

export interface CheckedSize extends Size {
  /** The number to compare with a ceiling. For a mask it is the whole rectangle, and for a circle the cells of its rings. */
  cells: number;
}

/** Refuses a size above the ceiling. Call it before taking memory for the cells. */
export function checkSize({ rows, cols }: Size, ceiling: Ceiling): CheckedSize {
  if (Math.max(rows, cols) <= ceiling.side && rows * cols <= ceiling.cells) return { rows, cols, cells: rows * cols };
  const size = `The size is ${describeSize({ rows, cols })}`;
  throw tooLarge(
    Math.max(rows, cols) > ceiling.side
      ? `${size}, and the most allowed on a side is ${grouped(ceiling.side)}.`
      : `${size}, or ${grouped(rows * cols)} cells, and the most allowed is ${grouped(ceiling.cells)}.`,
  );
}
