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
  for (const [name, count] of Object.entries({ rows, cols })) {
    if (count > ceiling.side)
      throw new InputError(`${name} is ${count}, and the most allowed is ${grouped(ceiling.side)}.`);
  }
  if (cells > ceiling.cells) {
    throw new InputError(
      `rows ${rows} and cols ${cols} make ${grouped(cells)} cells, and the most allowed is ${grouped(ceiling.cells)}.`,
    );
  }
}
