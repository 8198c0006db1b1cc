import { ambiguousFile, badFile, type FilePosition } from "../../../errors.ts";
import { SEPARATOR_LINE, splitLines } from "../../../files.ts";
import type { Size } from "../../../options/size.ts";
import { grouped, quote } from "../../../words.ts";
import { type Ceiling, checkSize } from "../../model/ceiling.ts";
import type { MazeData } from "../../model/data.ts";
import type { ReadSettings, Terrain } from "../settings.ts";
import { commonIndent } from "./characters.ts";
import { findRows, type RowRange } from "./find-rows.ts";
import { type Label, takeLabels } from "./surroundings.ts";

const FENCE = /^\s*(```|~{3,} ?[a-z]*$)/;

/** Short rows are padded with floor. Above this many cells, at least a quarter must be written in the file. */
const MAX_PADDED_CELLS = 1_000_000;

/** One way of writing a maze as text. */
export interface TextLayout {
  /** Completes "The file seems to be …". */
  name: string;
  /**
   * A quick test, not a validation. Once a layout accepts a file, it reports any errors, and no other layout is tried.
   */
  recognises(source: MazeText, settings: ReadSettings): boolean;
  read(source: MazeText, settings: ReadSettings): MazeData;
}

/**
 * The rows of a drawing, without titles, notes, labels and indentation. It maps them back to the file for error
 * messages.
 */
export class MazeText {
  readonly rows: string[];
  /** Their x and y are fractions of the drawing's width and height. */
  readonly labels: Label[];
  /** The first line in or next to the drawing that holds only separators. It counts as blank. */
  readonly rowOfEmptyCells: FilePosition | undefined;
  private readonly lineNumbers: Int32Array;
  private readonly indent: number;
  private readonly header: RowRange["header"];

  constructor(file: string, settings: ReadSettings) {
    const { named, terrain } = settings;
    const { lines, emptyRows } = linesOf(file, terrain?.symbols);
    const [open, close] = insideFence(lines, named);
    lines.fill("", 0, open).fill("", close);
    const labels = takeLabels(lines, terrain?.symbols);
    if (!lines.some(Boolean)) throw badFile("The file is empty.");
    const { first, end, header } = findRows(lines, settings);
    this.header = header;
    const emptyCells = emptyRows.find((index) => index >= first - 1 && index <= end);
    this.rowOfEmptyCells = emptyCells === undefined ? undefined : { line: emptyCells + 1, column: 1 };

    const indexes = withoutSpacing(lines, first, end);
    const rows = Array.from({ length: indexes.length }, (_, y) => lines[indexes[y]]);
    // The header of a matrix need not be indented with its rows.
    const headerRows = Math.max(
      0,
      rows.findIndex((row) => !/^\d+[ ,;]\d+$/.test(row)),
    );
    this.indent = commonIndent(rows.slice(headerRows));
    this.rows = rows.map((row, y) => (y < headerRows ? row : row.slice(this.indent)));
    this.lineNumbers = indexes.map((index) => index + 1);
    const { width } = this;
    this.labels = labels.map(({ isStart, x, y }) => ({
      isStart,
      x: (x - this.indent) / width,
      y: (y + 0.5 - first) / (end - first),
    }));
  }

  /** The length of the longest row. */
  get width(): number {
    return this.rows.reduce((most, row) => Math.max(most, row.length), 0);
  }

  /** The first and last rows, with terrain hidden. They are enough to recognise most layouts. */
  edges(terrain: Terrain | undefined): string[] {
    return [this.rows[0], this.rows[this.rows.length - 1]].map((row) => terrain?.hideIn(row) ?? row);
  }

  /** Throws if the size is above the ceiling, contradicts the header, or is mostly padding. */
  checkSize(size: Size, ceiling: Ceiling): void {
    checkSize(size, ceiling);
    this.checkSizeLine(size);
    const cells = size.rows * size.cols;
    const written = this.rows.reduce((sum, row) => sum + row.length, 0);
    if (cells <= Math.max(MAX_PADDED_CELLS, 4 * written)) return;
    const longest = this.rows.reduce((best, row, y) => (row.length > this.rows[best].length ? y : best), 0);
    const fault = `this row is so much longer than the others that ${grouped(written)} characters would pad to ${grouped(cells)} cells.`;
    this.refuse(longest, this.rows[longest].length - 1, fault);
  }

  /** Where a row and column of the drawing are in the file. */
  where(row: number, column: number): FilePosition {
    return { line: this.lineNumbers[row], column: this.indent + column + 1 };
  }

  refuse(row: number, column: number, fault: string): never {
    throw badFile(fault, this.where(row, column));
  }

  /** For a drawing that can be read in two ways, where the `walls` option would decide. */
  refuseAsAmbiguous(row: number, column: number, readings: string): never {
    throw ambiguousFile(readings, "walls", this.where(row, column));
  }

  refuseCharacter(row: number, column: number, allowed: string): never {
    const [character] = this.rows[row].slice(column, column + 2);
    return this.refuse(row, column, `${quote(character)} cannot stand here. ${allowed}`);
  }

  /** The header may count cells, characters, or the rooms between block walls, with width or height first. */
  private checkSizeLine({ rows, cols }: Size): void {
    // A single number may be a level number, so it is not checked.
    if (!this.header || this.header.numbers.length < 2) return;
    const { numbers, index } = this.header;
    const sizes = [
      [rows, cols],
      [this.rows.length, this.width],
      [(rows - 1) / 2, (cols - 1) / 2],
    ];
    if (sizes.some((size) => [String(size), String(size.toReversed())].includes(String(numbers)))) return;
    const fault = `this header is not the drawing's width and height (${cols} ${rows}). Mend it, or remove it.`;
    throw badFile(fault, { line: index + 1, column: 1 });
  }
}

/** Without byte order marks, emoji variation selectors or a web page's no-break spaces. */
export function plainText(file: string): string {
  return file.replace(/\ufeff|\ufe0f/g, "").replaceAll("\u00a0", " ");
}

/** The lines without trailing space. A spreadsheet saves an empty row as separators: `emptyRows` lists those, which become blank. */
function linesOf(file: string, terrain: readonly string[] = []): { lines: string[]; emptyRows: number[] } {
  const emptyRows: number[] = [];
  const lines = splitLines(plainText(file));
  const separator = lines[0].match(SEPARATOR_LINE)?.[1];
  if (separator !== undefined) lines[0] = "";
  const isEmpty = (line: string): boolean => /^[\s,;]*$/.test(line) && !terrain.some((each) => line.includes(each));
  // In place, as there may be a million.
  lines.forEach((written, index) => {
    const line = separator ? written.replaceAll(separator, ";") : written;
    lines[index] = isEmpty(line) ? "" : line.trimEnd();
    if (lines[index] === "" && /[,;\t]/.test(line)) emptyRows.push(index);
  });
  return { lines, emptyRows };
}

/**
 * The range of lines inside a Markdown fence, or all lines if there is none. `~~~` may also be a row of water: it is
 * not a fence if an option names `~`, if it occurs only once, or if it is as wide as a line next to it.
 */
function insideFence(lines: readonly string[], named: Set<string> | undefined): [first: number, end: number] {
  const tildes = lines.filter((line) => FENCE.test(line) && line.includes("~~~")).length;
  const mayBeRow = (index: number): boolean =>
    lines[index].includes("~~~") &&
    (tildes < 2 || [lines[index - 1], lines[index + 1]].some((line) => line?.length === lines[index].length));
  const isFence = (index: number): boolean =>
    FENCE.test(lines[index]) && !named?.has(lines[index].trim()[0]) && !mayBeRow(index);
  const fences: number[] = [];
  for (let index = 0; index < lines.length && fences.length < 3; index++) if (isFence(index)) fences.push(index);
  const [open, close = lines.length, another] = fences;
  if (another !== undefined)
    throw ambiguousFile(
      "a second fenced block begins, and either may be the maze. Give one maze at a time.",
      undefined,
      { line: another + 1, column: 1 },
    );
  return open === undefined ? [0, lines.length] : [open + 1, close];
}

/** The indexes of the rows. In a double-spaced drawing, the blank lines between them are left out. */
function withoutSpacing(lines: readonly string[], first: number, end: number): Int32Array {
  const all = new Int32Array(end - first).map((_, i) => first + i);
  const filled = all.filter((index) => lines[index] !== "");
  const spacing = filled.reduce(
    (least, index, i) => (i > 0 ? Math.min(least, index - filled[i - 1]) : least),
    Infinity,
  );
  // A blank line between two solid walls is a corridor whose spaces were trimmed.
  if (spacing === 1 || (filled.length === 2 && filled.every((index) => isAllWall(lines[index])))) return all;
  const isRegular = filled.every((index) => (index - first) % spacing === 0);
  return isRegular ? all.filter((index) => (index - first) % spacing === 0) : filled;
}

function isAllWall(line: string): boolean {
  return /^\s*[#%█Xx@*+o\-—─-╿]+$/.test(line);
}
