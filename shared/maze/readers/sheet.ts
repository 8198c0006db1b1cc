import { badFile, type Position } from "../../errors.ts";
import { splitLines } from "../../files.ts";
import type { Size } from "../../options/size.ts";
import { grouped, quote } from "../../words.ts";
import { type Ceiling, checkSize } from "../ceiling.ts";
import { countHeading } from "./heading.ts";

const FENCE = /^\s*(```|~~~)/;

/** Past this many cells, a file must spell out a fair share of them. */
const FREE_PADDING = 1_000_000;

/** The rows of a drawing, freed of all that saving and pasting put around them. It knows where in the file each was. */
export class Sheet {
  readonly rows: string[];
  private readonly lineNumbers: number[];
  private readonly indent: number;

  constructor(file: string, walls?: Set<string>) {
    // A spreadsheet saves an empty row as separators, and a web page has spaces that do not break.
    const lines = splitLines(file.replace(/\ufeff|\ufe0f/g, "").replaceAll("\u00a0", " ")).map((line) =>
      /^[\s,;]*$/.test(line) ? "" : line.trimEnd(),
    );
    let [first, end] = insideFence(lines);
    while (end > first && lines[end - 1] === "") end--;
    while (first < end && lines[first] === "") first++;
    if (first === end) throw badFile("The file is empty.");

    const heading = countHeading(lines.slice(first, end), walls);
    // If all of it looks like prose, it may be drawn with other characters. The readers will name the first of them.
    if (first + heading < end) first += heading;
    while (lines[first] === "") first++;

    const indexes = withoutSpacing(lines, first, end);
    this.indent = commonIndent(indexes.map((index) => lines[index]));
    this.rows = indexes.map((index) => lines[index].slice(this.indent));
    this.lineNumbers = indexes.map((index) => index + 1);
  }

  /** Refuses a size that is above the ceiling, or that a small file reaches only by padding its short rows. */
  checkSize(size: Size, ceiling: Ceiling): void {
    checkSize(size, ceiling);
    const cells = size.rows * size.cols;
    const written = this.rows.reduce((sum, row) => sum + row.length, 0);
    if (cells <= Math.max(FREE_PADDING, 4 * written)) return;
    const longest = this.rows.reduce((best, row, y) => (row.length > this.rows[best].length ? y : best), 0);
    const fault = `this row is so much longer than the others that ${grouped(written)} characters would pad to ${grouped(cells)} cells.`;
    this.refuse(longest, this.rows[longest].length - 1, fault);
  }

  /** Where a row and column of the drawing are in the file. */
  where(row: number, column: number): Position {
    return { line: this.lineNumbers[row], column: this.indent + column + 1 };
  }

  refuse(row: number, column: number, fault: string): never {
    throw badFile(fault, this.where(row, column));
  }

  refuseCharacter(row: number, column: number, allowed: string): never {
    const [character] = this.rows[row].slice(column, column + 2);
    return this.refuse(row, column, `${quote(character)} cannot stand here. ${allowed}`);
  }
}

/** The range of lines in a Markdown fence, or of all if there is none. */
function insideFence(lines: readonly string[]): [first: number, end: number] {
  const [open, close = lines.length, another] = [...lines.keys()].filter((index) => FENCE.test(lines[index]));
  if (another !== undefined)
    throw badFile("a second fenced block begins. Give one maze at a time.", { line: another + 1, column: 1 });
  return open === undefined ? [0, lines.length] : [open + 1, close];
}

/** The lines to keep, where blank ones stand between every pair of rows. */
function withoutSpacing(lines: readonly string[], first: number, end: number): number[] {
  const all = Array.from({ length: end - first }, (_, i) => first + i);
  const filled = all.filter((index) => lines[index] !== "");
  const spacing = filled.reduce(
    (least, index, i) => (i > 0 ? Math.min(least, index - filled[i - 1]) : least),
    Infinity,
  );
  // Between rows that are wall from end to end, a blank line is all the floor that there is.
  if (spacing === 1 || (filled.length === 2 && filled.every((index) => isAllWall(lines[index])))) return all;
  const isRegular = filled.every((index) => (index - first) % spacing === 0);
  return isRegular ? all.filter((index) => (index - first) % spacing === 0) : filled;
}

function isAllWall(line: string): boolean {
  return /^\s*[#%█Xx@*+o\-—─-╿]+$/.test(line);
}

/** A tab is not taken for a space: rows that differ so keep theirs, and the readers refuse it. */
function commonIndent(lines: readonly string[]): number {
  const [first] = lines;
  let indent = first.length - first.trimStart().length;
  for (const line of lines) {
    if (line === "") continue;
    let shared = 0;
    while (shared < indent && line[shared] === first[shared]) shared++;
    indent = shared;
  }
  return indent;
}
