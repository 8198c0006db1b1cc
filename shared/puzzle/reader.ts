import { badFile, InputError, type Place } from "../errors.ts";
import { checkLineLength, SEPARATOR_LINE, splitLines } from "../files.ts";
import type { Size } from "../options/size.ts";
import { counted, quote } from "../words.ts";
import { LONGEST_SIDE, readTile, sideLength } from "./options.ts";
import { checkTiles, sizeOfList } from "./puzzle.ts";

/** One number of a file. */
interface Entry {
  value: number;
  where: Place;
}

interface Row {
  entries: Entry[];
  where: Place;
}

interface Word {
  text: string;
  column: number;
}

type Tiles = Size & { tiles: number[] };

/** The largest board and its size line. */
const MOST_NUMBERS = LONGEST_SIDE ** 2 + 2;

/** Reads an n-puzzle file: `#` comments, perhaps a size line, and the tiles. */
export function readBoardText(file: string): Tiles {
  const rows: Row[] = [];
  let count = 0;
  // A byte order mark takes up no column.
  for (const [index, content] of splitLines(file.replace(/^\uFEFF/, "")).entries()) {
    const line = index + 1;
    checkLineLength(content.length, line);
    if (content === "" || (index === 0 && SEPARATOR_LINE.test(content))) continue;
    const uncommented = content.replace(/#.*|^\s*(```|~~~).*/s, "");
    // Counted before any is kept, as one line may have a million.
    for (const _ of uncommented.matchAll(/[^\s,"[(/;\])]+/g)) checkCount(++count, { line });
    for (const words of wordsIn(uncommented)) {
      rows.push({ where: { line }, entries: words.map(({ text, column }) => readEntry(text, { line, column })) });
    }
  }
  if (rows.length === 0) throw badFile("The file holds no tiles.");
  if (rows.length === 1) return readOneLine(rows[0]);
  const size = readSizeLine(rows);
  return size ? boardOf(entriesOf(rows.slice(1)), size) : readRows(rows);
}

/** Reads a JSON array of tiles, or of rows of tiles. */
export function readBoardArray(array: unknown[]): Tiles {
  const rowOf = (values: unknown[], where: string): Row => ({
    where,
    entries: Array.from(values, (value) => readEntry(typeof value === "string" ? value : quote(value), where)),
  });
  checkCount(array.length, "The list");
  if (array.length > 0 && array.every(Array.isArray)) {
    checkCount(
      array.reduce((sum: number, row) => sum + row.length, 0),
      "The list",
    );
    return readRows(Array.from(array, (row = [], y) => rowOf(row, `Row ${y + 1}`)));
  }
  return readSquare(rowOf(array, "The list"));
}

/** A line's words, as one row, or as several where `/`, `;` or a closing bracket stands between groups of them. */
function wordsIn(line: string): Word[][] {
  const groups = Array.from(line.matchAll(/[^/;\])]+/g), (group) =>
    Array.from(group[0].matchAll(/[^\s,"[(]+/g), (word) => ({ text: word[0], column: group.index + word.index + 1 })),
  ).filter((words) => words.length > 0);
  return groups.every((words) => words.length > 1) ? groups : [groups.flat()];
}

function readEntry(word: string, where: Place): Entry {
  const value = readTile(word);
  if (Number.isInteger(value)) return { value, where };
  throw badFile(
    `${quote(word)} is not a tile. Tiles are whole numbers, the blank is 0 or _, and a comment begins with #.`,
    where,
  );
}

function readOneLine({ where, entries }: Row): Tiles {
  const [{ value: first }, ...rest] = entries;
  if (rest.length === 0) throw badFile(`no tiles follow the size ${first}.`, where);
  return readSquare({ where, entries: first > 1 && rest.length === first ** 2 ? rest : entries });
}

function readSquare({ where, entries }: Row): Tiles {
  const size = sizeOfList(entries.length, (fault) => badFile(fault, where));
  return boardOf(entries, size);
}

function readSizeLine([{ where, entries }, ...rest]: Row[]): Size | undefined {
  if (entries.length > 2) return undefined;
  const [cols, rows = cols] = entries.map(({ value }) => value);
  if (entries.length === 2 && !suits(rest, { rows, cols })) return undefined;
  return checkedSize(where, { rows, cols });
}

/** Two numbers may also be a first row. A faulty board suits its size if it has the look, so that its fault is named. */
function suits(rest: Row[], { rows, cols }: Size): boolean {
  const tiles = entriesOf(rest).map(({ value }) => value);
  const isFull = tiles.length === rows * cols;
  const width = rest[0].entries.length;
  if (width !== 2) return isFull || width === cols;
  return isFull && tiles.toSorted((a, b) => a - b).every((tile, i) => tile === i);
}

function readRows(rows: Row[]): Tiles {
  const cols = rows[0].entries.length;
  const uneven = rows.find((row) => row.entries.length !== cols);
  if (uneven)
    throw badFile(`this row has ${counted(uneven.entries.length, "tile")}, and the first has ${cols}.`, uneven.where);
  return boardOf(entriesOf(rows), checkedSize(rows[0].where, { rows: rows.length, cols }));
}

function entriesOf(rows: Row[]): Entry[] {
  return rows.flatMap((row) => row.entries);
}

function boardOf(entries: Entry[], size: Size): Tiles {
  const tiles = entries.map(({ value }) => value);
  checkTiles(tiles, size, (fault, index = 0) => badFile(fault, entries[index].where));
  return { ...size, tiles };
}

function checkedSize(where: Place, size: Size): Size {
  for (const [name, side] of Object.entries({ height: size.rows, width: size.cols })) {
    const fault = `the ${name} must be ${sideLength.allowed}, not ${side}.`;
    if (side < 2) throw badFile(fault, where);
    if (side > LONGEST_SIDE) throw tooLargeAt(where, fault);
  }
  return size;
}

function checkCount(count: number, where: Place): void {
  if (count > MOST_NUMBERS)
    throw tooLargeAt(where, `there are more tiles than fit the largest board, ${LONGEST_SIDE} by ${LONGEST_SIDE}.`);
}

function tooLargeAt(where: Place, fault: string): InputError {
  const { message, line } = badFile(fault, where);
  return new InputError(message, { code: "too-large", line });
}
