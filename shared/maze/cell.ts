import * as v from "valibot";
import { decimal, fromText, type Kind, kind } from "../options/kinds.ts";

/** `[x, y]`: x runs right, y runs down, and `[0, 0]` is the top left. */
export type Cell = [x: number, y: number];

/** A cell as an argument, which need not be mutable. */
export type GivenCell = readonly [x: number, y: number];

const readCell = fromText((text) => text.split(",").map(decimal));

const cellSchema = v.pipe(
  v.custom<Cell>((cell) => Array.isArray(cell) && cell.length === 2 && isIndex(cell[0]) && isIndex(cell[1])),
  v.transform(([x, y]): Cell => [x, y]),
);

function isIndex(value: unknown): boolean {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

function readCells(value: unknown): unknown {
  const cells = typeof value === "string" ? value.split(";") : value;
  if (!Array.isArray(cells)) return cells;
  return typeof cells[0] === "number" ? [cells] : cells.map(readCell);
}

export const oneCell: Kind<GivenCell, Cell> = kind(readCell, cellSchema, "a cell as x,y, counted from 0,0");

export const someCells: Kind<GivenCell | readonly GivenCell[], Cell[]> = kind(
  readCells,
  v.pipe(v.array(cellSchema), v.minLength(1)),
  "a cell as x,y, or several as 1,1;9,9",
);
