import { counted } from "../words.ts";
import type { Kind } from "./kinds.ts";

export interface Size {
  rows: number;
  cols: number;
}

export interface SizeOptions {
  rows?: number | undefined;
  cols?: number | undefined;
  size?: number | undefined;
}

/** The records of `rows`, `cols` and `size`. */
export function sizeOptions(side: Kind<number>): Record<keyof SizeOptions, Kind<number>> {
  const size = { ...side, insteadOf: ["rows", "cols"] };
  return { rows: side, cols: side, size };
}

/** Any one of `rows`, `cols` and `size` sets both sides. */
export function settleSize({ rows, cols, size }: SizeOptions, otherwise: number): Size {
  return { rows: rows ?? cols ?? size ?? otherwise, cols: cols ?? rows ?? size ?? otherwise };
}

/** "3 rows by 1 col" */
export function describeSize({ rows, cols }: Size): string {
  return `${counted(rows, "row")} by ${counted(cols, "col")}`;
}
