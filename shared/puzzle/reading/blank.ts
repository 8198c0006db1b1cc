// The ways in which a puzzle file writes its blank.
import { badFile } from "../../errors.ts";
import { quote } from "../../words.ts";
import { readTile } from "../options.ts";
import type { Row, Word } from "./rows.ts";

const BLANK_MARK = /^([-–—]+|x+|\*+|\.+|b|blank)$/i;
const DELIMITER = /[,;\t]/;

/** A word's tile, with 0 for the blank. */
export function tileOf({ text, where }: Word): number {
  const tile = BLANK_MARK.test(text) ? 0 : readTile(text.replace("−", "-"));
  if (Number.isInteger(tile)) return tile === -1 ? 0 : tile;
  const rule = "Tiles are whole numbers, the blank is 0, _, -, x, * or a dot, and a comment begins with #.";
  throw badFile(`${quote(text)} is not a tile. ${rule}`, where);
}

/** The tiles of a whole board. If they are numbered from 1 with no blank, the highest is the blank. */
export function tilesOf(words: Word[]): number[] {
  const tiles = words.map(tileOf);
  return tiles.includes(0) ? tiles : tiles.map((tile) => (tile === tiles.length ? 0 : tile));
}

/** Writes a 0 where the blank was left empty: as an empty field, or as spaces among aligned columns. */
export function fillEmptyBlank(rows: Row[]): Row[] {
  const tiles = rows.flatMap(({ words }) => words.map(tileOf));
  if (tiles.includes(0)) return rows;
  if (rows.length === 1) return [fillEmptyField(rows[0])];
  const width = Math.max(...rows.map(({ words }) => words.length));
  const short = rows.find(({ words }) => words.length < width);
  if (!short || tiles.length !== rows.length * width - 1) return rows;
  const column = findEmptyColumn(
    short,
    rows.filter((row) => row !== short),
  );
  if (column !== undefined) return rows.map((row) => (row === short ? withBlank(row, column) : row));
  const fault = "this row is one tile short, and the columns do not show where its blank is. Write the blank as 0.";
  throw badFile(fault, short.where);
}

/** In a list on one line, the blank is the only empty field. After a full list, that is just a trailing comma. */
function fillEmptyField(row: Row): Row {
  const count = row.words.length;
  const filled = filledFields(row);
  const isOneEmpty = filled.length === count && row.text.split(DELIMITER).length === count + 1;
  if (!isOneEmpty || Number.isInteger(Math.sqrt(count))) return row;
  return withBlank(row, filled.filter((field, index) => field === index).length);
}

/** The column that the full rows all have and the short row lacks, if the rows line up. */
function findEmptyColumn(short: Row, full: Row[]): number | undefined {
  const isDelimited = DELIMITER.test(full[0].text.trim());
  for (const positionsIn of isDelimited ? [filledFields] : [rightEdges, leftEdges]) {
    const [columns, taken] = [positionsIn(full[0]), positionsIn(short)];
    const empty = columns.filter((position) => !taken.includes(position));
    if (columns.length !== short.words.length + 1 || empty.length !== 1) continue;
    if (full.some((row) => String(positionsIn(row)) !== String(columns))) continue;
    // Editors trim spaces and tabs from the end of a line, but never a comma.
    if (/[,;]/.test(full[0].text) && short.text.split(DELIMITER).length <= empty[0]) continue;
    return columns.indexOf(empty[0]);
  }
  return undefined;
}

/** The indexes of the delimited fields that have a word. */
function filledFields({ text }: Row): number[] {
  return text.split(DELIMITER).flatMap((field, index) => (/[^\s"[\]()]/.test(field) ? [index] : []));
}

function leftEdges({ words }: Row): number[] {
  return words.map(({ start }) => start);
}

function rightEdges({ words }: Row): number[] {
  return words.map(({ start, text }) => start + text.length);
}

function withBlank(row: Row, index: number): Row {
  return { ...row, words: row.words.toSpliced(index, 0, { text: "0", where: row.where, start: 0 }) };
}
