import { counted } from "../words.ts";
import { refuseGiven } from "./read.ts";

export interface Size {
  rows: number;
  cols: number;
}

export interface SizeOptions {
  rows?: number | undefined;
  cols?: number | undefined;
  size?: number | undefined;
}

/** Any one of `rows`, `cols` and `size` sets both sides. */
export function settleSize({ rows, cols, size }: SizeOptions, otherwise: number): Size {
  if (size !== undefined)
    refuseGiven(
      { rows, cols },
      (spell) => `with ${spell("size")}: give it alone, or ${spell("rows")} and ${spell("cols")}`,
    );
  return { rows: rows ?? cols ?? size ?? otherwise, cols: cols ?? rows ?? size ?? otherwise };
}

/** "3 rows by 1 col" */
export function describeSize({ rows, cols }: Size): string {
  return `${counted(rows, "row")} by ${counted(cols, "col")}`;
}
