import { InputError } from "../errors.ts";
import { splitLines } from "../files.ts";
import { readValue } from "../options/read.ts";
import type { Size } from "../options/size.ts";
import { counted, quote } from "../words.ts";
import { LONGEST_SIDE, readTile, sideLength } from "./options.ts";
import { checkTiles, sizeOfList } from "./puzzle.ts";

/** The numbers of one row of a file. */
interface Row {
  /** Such as "Line 3". */
  where: string;
  numbers: number[];
}

type Tiles = Size & { tiles: number[] };

/** The largest board and its size line. */
const MOST_NUMBERS = LONGEST_SIDE ** 2 + 2;

/** Reads an n-puzzle file: `#` comments, perhaps a size line, and the tiles. */
export function readBoardText(text: string): Tiles {
  const rows: Row[] = [];
  let count = 0;
  for (const [index, line] of splitLines(text).entries()) {
    const where = `Line ${index + 1}`;
    for (const words of wordsIn(line)) {
      count += words.length;
      if (count > MOST_NUMBERS)
        throw new InputError(
          `${where}: there are more tiles than fit the largest board, ${LONGEST_SIDE} by ${LONGEST_SIDE}.`,
        );
      rows.push({ where, numbers: words.map((word) => readNumber(word, where)) });
    }
  }
  if (rows.length === 0) throw new InputError("The file holds no tiles.");
  if (rows.length === 1) return readOneLine(rows[0]);
  const size = readSizeLine(rows);
  return size ? boardOf(rows.slice(1), size) : readRows(rows);
}

/** Reads a JSON array of tiles, or of rows of tiles. */
export function readBoardArray(array: unknown[]): Tiles {
  const rowOf = (entries: unknown[], where: string): Row => ({
    where,
    numbers: entries.map((entry) => readNumber(typeof entry === "string" ? entry : quote(entry), where)),
  });
  if (array.length > 0 && array.every(Array.isArray))
    return readRows(array.map((row, y) => rowOf(row, `Row ${y + 1}`)));
  return boardOf([rowOf(array, "The list")], sizeOfList("The list", array.length));
}

/** A line's words, as one row, or as several where `/`, `;` or a closing bracket stands between groups of them. */
function wordsIn(line: string): string[][] {
  const content = line.replace(/#.*|^\s*(```|~~~).*/s, "");
  const groups = content
    .split(/[/;\])]/)
    .map((group): string[] => group.match(/[^\s,"[(]+/g) ?? [])
    .filter((words) => words.length > 0);
  return groups.every((words) => words.length > 1) ? groups : [groups.flat()];
}

function readNumber(word: string, where: string): number {
  const tile = readTile(word);
  if (Number.isInteger(tile)) return tile;
  throw new InputError(
    `${where}: ${quote(word)} is not a tile. Tiles are whole numbers, the blank is 0 or _, and a comment begins with #.`,
  );
}

function readOneLine({ where, numbers }: Row): Tiles {
  const [first, ...rest] = numbers;
  if (rest.length === 0) throw new InputError(`${where}: no tiles follow the size ${first}.`);
  const tiles = first > 1 && rest.length === first ** 2 ? rest : numbers;
  return boardOf([{ where, numbers: tiles }], sizeOfList(where, tiles.length));
}

function readSizeLine([{ where, numbers }, ...rest]: Row[]): Size | undefined {
  if (numbers.length > 2) return undefined;
  const [cols, rows = cols] = numbers;
  if (numbers.length === 2 && !suits(rest, { rows, cols })) return undefined;
  return checkedSize(where, { rows, cols });
}

/** Two numbers may also be a first row. A faulty board suits its size if it has the look, so that its fault is named. */
function suits(rest: Row[], { rows, cols }: Size): boolean {
  const tiles = rest.flatMap((row) => row.numbers);
  const isFull = tiles.length === rows * cols;
  const width = rest[0].numbers.length;
  if (width !== 2) return isFull || width === cols;
  return isFull && tiles.toSorted((a, b) => a - b).every((tile, i) => tile === i);
}

function readRows(rows: Row[]): Tiles {
  const cols = rows[0].numbers.length;
  const uneven = rows.find((row) => row.numbers.length !== cols);
  if (uneven) {
    throw new InputError(
      `${uneven.where}: this row has ${counted(uneven.numbers.length, "tile")}, and the first has ${cols}.`,
    );
  }
  return boardOf(rows, checkedSize(rows[0].where, { rows: rows.length, cols }));
}

function checkedSize(where: string, { rows, cols }: Size): Size {
  return {
    rows: readValue(`${where}: the height`, sideLength, rows),
    cols: readValue(`${where}: the width`, sideLength, cols),
  };
}

function boardOf(rows: Row[], size: Size): Tiles {
  const places = rows.flatMap(({ where, numbers }) => numbers.map(() => where));
  return {
    ...size,
    tiles: checkTiles(
      rows.flatMap((row) => row.numbers),
      size,
      (index) => places[index],
    ),
  };
}
