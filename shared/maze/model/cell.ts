import * as v from "valibot";
import { decimal, fromText, type Kind, kind } from "../../options/kinds.ts";

/** `[x, y]`: x runs right, y runs down, and `[0, 0]` is the top left. */
export type Cell = [x: number, y: number];

/** A cell as an argument, which need not be mutable. */
export type GivenCell = readonly [x: number, y: number];

type GivenPair = readonly [GivenCell, GivenCell];

/** Reads text as JSON if it opens with a bracket, and else with `read`. Broken JSON stays text, which is then refused. */
function fromJsonOr(read: (text: string) => unknown): (value: unknown) => unknown {
  return fromText((text) => {
    try {
      return text.startsWith("[") ? JSON.parse(text) : read(text);
    } catch {
      return text;
    }
  });
}

const readCell = fromJsonOr((text) => text.split(",").map(decimal));

const readList = fromJsonOr((text) => (text ? text.split(";") : []));

const cellSchema = v.pipe(
  v.custom<Cell>((cell) => Array.isArray(cell) && cell.length === 2 && isIndex(cell[0]) && isIndex(cell[1])),
  v.transform(([x, y]): Cell => [x, y]),
);

function isIndex(value: unknown): boolean {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

function readCells(value: unknown): unknown {
  const cells = readList(value);
  if (!Array.isArray(cells)) return cells;
  return typeof cells[0] === "number" ? [cells] : cells.map(readCell);
}

export const oneCell: Kind<GivenCell, Cell> = kind(readCell, cellSchema, "a cell as x,y, counted from 0,0");

export const someCells: Kind<GivenCell | readonly GivenCell[], Cell[]> = kind(
  readCells,
  v.pipe(v.array(cellSchema), v.minLength(1)),
  "a cell as x,y, or several as 1,1;9,9",
);

const listSchema = v.array(cellSchema);

export const cellList: Kind<GivenCell | readonly GivenCell[], Cell[]> = kind(
  readCells,
  listSchema,
  "a list of cells, as 1,1;9,9",
);

/** A list that may be empty, which counts as not given. */
export const anyCells: Kind<GivenCell | readonly GivenCell[], Cell[] | undefined> = kind(
  readCells,
  v.pipe(
    listSchema,
    v.transform((cells) => (cells.length > 0 ? cells : undefined)),
  ),
  cellList.allowed,
);

/** A lone pair counts as a list of one. */
export const cellPairs: Kind<GivenPair | readonly GivenPair[], [Cell, Cell][]> = kind(
  (value) => (v.is(cellSchema, (value as unknown[] | null)?.[0]) ? [value] : value),
  v.array(v.strictTuple([cellSchema, cellSchema])),
  "a list of pairs of cells, as [[[0, 0], [1, 0]]]",
);

/** An x,y that may lie outside the grid, even below 0. */
export const onePlace: Kind<GivenCell, Cell> = kind(
  readCell,
  v.custom<Cell>((place) => Array.isArray(place) && place.length === 2 && place.every(Number.isSafeInteger)),
  oneCell.allowed,
);
