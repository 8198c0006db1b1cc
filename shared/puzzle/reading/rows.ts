import type { Place } from "../../errors.ts";
import { checkLineLength, SEPARATOR_LINE, splitLines } from "../../files.ts";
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
  const runs = texts.filter((text) => text.length > 1);
  // On several lines, the smallest board may leave its blank empty.
  const fewest = rows.length > 1 ? 3 : 4;
  if (characters.length < fewest || runs.length === 0 || !/^[\d_*.xb-]+$/i.test(characters)) return false;
  // A size line, or tiles with leading zeros, repeat a digit.
  return (texts.length < 4 && runs.length === texts.length) || new Set(characters).size === characters.length;
}

/** Makes a word of each character. In a file of one line, each run of digits is a row. */
export function splitDigitRuns(rows: Row[]): Row[] {
  const lines =
    rows.length > 1
      ? rows
      : rows[0].words.map((word) => ({ ...rows[0], text: word.text, words: [{ ...word, start: 0 }] }));
  return lines.map((row) => ({ ...row, words: row.words.flatMap(charactersOf) }));
}

function charactersOf({ text, where, start }: Word): Word[] {
  return Array.from(text, (character, index) => ({
    text: character,
    where: typeof where === "string" ? where : { ...where, column: (where.column ?? 1) + index },
    start: start + index,
  }));
}
