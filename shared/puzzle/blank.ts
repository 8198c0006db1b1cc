// The ways in which a puzzle file writes its blank.
import { badFile } from "../errors.ts";
import { quote } from "../words.ts";
import { readTile } from "./options.ts";
import type { Row, Word } from "./words.ts";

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
  const fields = row.text.split(DELIMITER).map((field) => /[^\s"[\]()]/.test(field));
  const isOneEmpty = fields.length === row.words.length + 1 && fields.filter(Boolean).length === row.words.length;
  const isFull = Number.isInteger(Math.sqrt(row.words.length));
  return isOneEmpty && !isFull ? withBlank(row, fields.indexOf(false)) : row;
}

/** The column that the full rows all have and the short row lacks, if the rows line up. */
function findEmptyColumn(short: Row, full: Row[]): number | undefined {
  const fieldNumber = ({ start }: Word, row: Row): number => row.text.slice(0, start).split(DELIMITER).length;
  const leftEdge = ({ start }: Word): number => start;
  const rightEdge = ({ start, text }: Word): number => start + text.length;
  const isDelimited = DELIMITER.test(full[0].text.trim());
  if (short.text === "") return undefined;
  for (const positionOf of isDelimited ? [fieldNumber] : [rightEdge, leftEdge]) {
    const positionsIn = (row: Row): number[] => row.words.map((word) => positionOf(word, row));
    const [columns, taken] = [positionsIn(full[0]), positionsIn(short)];
    const empty = columns.filter((position) => !taken.includes(position));
    if (empty.length !== 1 || full.some((row) => String(positionsIn(row)) !== String(columns))) continue;
    // Editors trim spaces and tabs from the end of a line, but never a comma.
    if (/[,;]/.test(full[0].text) && short.text.split(DELIMITER).length < empty[0]) continue;
    return columns.indexOf(empty[0]);
  }
  return undefined;
}

function withBlank(row: Row, index: number): Row {
  return { ...row, words: row.words.toSpliced(index, 0, { text: "0", where: row.where, start: 0 }) };
}
