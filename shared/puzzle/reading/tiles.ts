import { badFile, InputError } from "../../errors.ts";
import type { Size, SizeOptions } from "../../options/size.ts";
import { counted, quote } from "../../words.ts";
import { checkTiles, sizeOfList } from "../puzzle.ts";
import { fillEmptyBlank, tileOf, tilesOf } from "./blank.ts";
import { areDigitRuns, type Row, splitDigitRuns, splitRows, type Word } from "./rows.ts";
import { checkCount, checkSize } from "./size-limits.ts";

export type Tiles = Size & { tiles: number[] };

/** Reads an n-puzzle file: `#` comments, an optional size line, and the tiles. */
export function readBoardText(file: string): Tiles {
  const rows = splitRows(file);
  if (rows.length === 0) throw badFile("The file holds no tiles.");
  const [first, ...rest] = rows;
  if (areDigitRuns(rows) || first.words.length > 2) return readWithoutSize(rows);
  if (rest.length === 0) {
    const side = tileOf(first.words[0]);
    if (first.words.length === 1 && side > 1) throw badFile(`no tiles follow the size ${side}.`, first.where);
    return readWithoutSize(rows);
  }
  // A first line of one or two numbers is either the size or the first row. At most one reading is valid: a size
  // repeats a number that is also a tile.
  const readings = [() => readWithSize(first, rest), () => readWithoutSize(rows)];
  const [likely, other] = looksLikeSize(first, rest) ? readings : readings.reverse();
  try {
    return likely();
  } catch (error) {
    try {
      return other();
    } catch (otherError) {
      throw otherError instanceof InputError ? error : otherError;
    }
  }
}

/** Reads tiles as one list, whose size the caller knows and checks. */
export function readTileList(text: string): number[] {
  return tilesOf(wordsOf(separateTiles(splitRows(text))));
}

/** Reads a JSON array of tiles, or of rows of tiles. A flat list is square unless `size` says otherwise. */
export function readBoardArray(array: unknown[], size?: SizeOptions): Tiles {
  const rowOf = (values: unknown[], where: string): Row => ({
    where,
    text: "",
    words: Array.from(values, (value) => ({ text: textOfValue(value), where, start: 0 })),
  });
  checkCount(array.length, "The list");
  if (array.length === 0 || !array.every(Array.isArray)) return readList(rowOf(array, "The list"), size);
  checkCount(
    array.reduce((sum: number, row) => sum + row.length, 0),
    "The list",
  );
  return readGrid(Array.from(array, (row = [], y) => rowOf(row, `Row ${y + 1}`)));
}

/** In JSON, null and an empty string are the blank too. */
function textOfValue(value: unknown): string {
  if (typeof value === "string") return value.trim() || "0";
  return value === null ? "0" : quote(value);
}

/** Decides only whose error is reported when the first line works neither as a size nor as a row. */
function looksLikeSize(first: Row, rest: Row[]): boolean {
  if (first.words.length === 1) return true;
  const [a, b] = first.words.map(tileOf);
  const width = rest[0].words.length;
  return Math.min(a, b) > 1 && width !== 2 && (width === a || width === b || wordsOf(rest).length === a * b);
}

/** Two numbers are columns and then rows, unless the lines that follow have the other shape. */
function readWithSize({ words, where }: Row, rest: Row[]): Tiles {
  const [a, b = a] = words.map(tileOf);
  checkSize({ cols: a, rows: b }, where);
  const rows = wordsOf(rest).length === a * b ? rest : separateTiles(rest);
  const isRowsFirst = rows.length === a && rows.every((row) => row.words.length === b);
  return checkedTiles(wordsOf(rows), isRowsFirst ? { rows: a, cols: b } : { rows: b, cols: a });
}

function readWithoutSize(written: Row[]): Tiles {
  const rows = separateTiles(written);
  if (rows.length > 1) return readGrid(rows);
  // A square board on one line may begin with its size.
  const [first, ...rest] = rows[0].words;
  const side = tileOf(first);
  return readList(side > 1 && rest.length === side ** 2 ? { ...rows[0], words: rest } : rows[0]);
}

/** Gives every tile, and the blank, a word of its own. */
function separateTiles(rows: Row[]): Row[] {
  return fillEmptyBlank(areDigitRuns(rows) ? splitDigitRuns(rows) : rows);
}

function readList({ words, where }: Row, size?: SizeOptions): Tiles {
  return checkedTiles(
    words,
    sizeOfList(words.map(tileOf).length, (fault) => badFile(fault, where), size),
  );
}

function readGrid(rows: Row[]): Tiles {
  const size = { rows: rows.length, cols: rows[0].words.length };
  const uneven = rows.find((row) => row.words.length !== size.cols);
  if (uneven)
    throw badFile(
      `this row has ${counted(uneven.words.length, "tile")}, and the first has ${size.cols}.`,
      uneven.where,
    );
  checkSize(size, rows[0].where);
  return checkedTiles(wordsOf(rows), size);
}

function wordsOf(rows: Row[]): Word[] {
  return rows.flatMap((row) => row.words);
}

function checkedTiles(words: Word[], size: Size): Tiles {
  const tiles = words.length === size.rows * size.cols ? tilesOf(words) : words.map(tileOf);
  checkTiles(tiles, size, (fault, index = 0) => badFile(fault, words[index]?.where));
  return { ...size, tiles };
}
