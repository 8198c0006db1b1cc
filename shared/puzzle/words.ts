import type { Place } from "../errors.ts";
import { checkLineLength, SEPARATOR_LINE, splitLines } from "../files.ts";
import { checkCount } from "./size-limits.ts";

/** A tile, or a number of the size line, as it is written. */
export interface Word {
  text: string;
  where: Place;
  /** The index of its first character in the text of its row. */
  start: number;
}

export interface Row {
  words: Word[];
  where: Place;
  /** The row as it is written, with its separators. Empty for a row of a JSON array. */
  text: string;
}

const WORD = /[^\s,"[(/;\])]+/g;

/** Splits a puzzle file into rows of words, leaving out comments, Markdown fences and empty lines. */
export function splitRows(file: string): Row[] {
  const rows: Row[] = [];
  let count = 0;
  // A byte order mark takes up no column.
  for (const [index, content] of splitLines(file.replace(/^\uFEFF/, "")).entries()) {
    const line = index + 1;
    checkLineLength(content.length, line);
    if (content === "" || (index === 0 && SEPARATOR_LINE.test(content))) continue;
    const text = content.replace(/#.*|^\s*(```|~~~).*/s, "");
    // Count the words before storing them, since one line may have a million.
    for (const _ of text.matchAll(WORD)) checkCount(++count, { line });
    rows.push(...rowsOfLine(text, line));
  }
  return rows;
}

/** A line is one row, unless `/`, `;` or brackets divide it into groups of tiles. */
function rowsOfLine(text: string, line: number): Row[] {
  const groups: Row[] = [];
  for (const group of text.matchAll(/[^/;[\]()]+/g)) {
    const row = toRow(group[0], line, group.index);
    if (row.words.length > 0) groups.push(row);
  }
  const hasSeveralTiles = (row: Row): boolean => row.words.length > 1 || row.text.includes(",");
  // Between slashes, a size or a tile beside an unwritten blank may stand alone.
  const areRows = text.includes("/") ? groups.some(hasSeveralTiles) : groups.every(hasSeveralTiles);
  return areRows ? groups : [toRow(text, line, 0)].filter(({ words }) => words.length > 0);
}

function toRow(text: string, line: number, offset: number): Row {
  const words = Array.from(text.matchAll(WORD), (word) => ({
    text: word[0],
    where: { line, column: offset + word.index + 1 },
    start: word.index,
  }));
  return { words, where: { line }, text };
}

/** Whether the tiles are written without separators, one character each, as in `123456708` or `123 456 708`. */
export function areDigitRuns(rows: Row[]): boolean {
  const texts = rows.flatMap(({ words }) => words.map(({ text }) => text));
  const characters = texts.join("");
  if (characters.length < 4 || !texts.every((text) => /^[\d_*.xb-]{2,}$/i.test(text))) return false;
  // Four words or more may be tiles with leading zeros, and those repeat a digit.
  return texts.length < 4 || new Set(characters).size === characters.length;
}

/** Makes a row of each run of digits. */
export function splitDigitRuns(rows: Row[]): Row[] {
  return rows.flatMap((row) =>
    row.words.map(({ text, where }) => ({
      where: row.where,
      text,
      words: Array.from(text, (character, start) => ({
        text: character,
        where: typeof where === "string" ? where : { ...where, column: (where.column ?? 1) + start },
        start,
      })),
    })),
  );
}
