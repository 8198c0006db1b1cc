import { InputError } from "../input-error.ts";
import type { Size } from "../options/size.ts";
import { grouped } from "../words.ts";

/** The largest maze that a door takes. A server sets a lower one than the library's. */
export interface Ceiling {
  side: number;
  cells: number;
}

export const LIBRARY_CEILING: Ceiling = { side: 4096, cells: 4096 * 4096 };

/** Refuses a size above the ceiling. Call it before taking memory for the cells. */
export function checkSize({ rows, cols }: Size, ceiling: Ceiling, cells: number = rows * cols): void {
  if (Math.max(rows, cols) > ceiling.side) {
    throw new InputError(
      `The size is ${rows} rows by ${cols} cols, and the most allowed on a side is ${grouped(ceiling.side)}.`,
    );
  }
  if (cells > ceiling.cells) {
    throw new InputError(
      `The size is ${rows} rows by ${cols} cols, or ${grouped(cells)} cells, and the most allowed is ${grouped(ceiling.cells)}.`,
    );
  }
}
