// Which lines of a file are the drawing. The rule, as docs/files.md states it:
//
//   A line above or below the drawing is skipped if it has a word, or if a blank line or the maze's outer wall parts it
//   from the maze. But a line that touches the drawing and is as wide is never skipped: it is a row, or the file is refused.
import { ambiguousFile, type InputError } from "../../../errors.ts";
import type { ReadSettings } from "../settings.ts";
import { ARROW, countCharacters, isMark, isMazeCharacter } from "./characters.ts";
import { RowFormat } from "./row-format.ts";
import { JSON_START, MOVING_AI_START, NUMBERS_LINE, readHeader } from "./surroundings.ts";

/** Indexes of lines. `end` is one past the last row. */
export interface RowRange {
  first: number;
  end: number;
  /** A header of numbers, and the index of its first line. A matrix reads its own header instead. */
  header?: { numbers: number[]; index: number };
}

/**
 * Finds the drawing in a file. The caller has already blanked lines that cannot be rows, such as those outside a
 * Markdown fence.
 */
export function findRows(lines: readonly string[], settings: ReadSettings): RowRange {
  const finder = new RowFinder(lines, settings);
  const end = lines.findLastIndex(Boolean) + 1;
  const firstDrawn = lines.findIndex((line) => finder.looksLikeRow(line));
  const start = lines.findIndex((line) => JSON_START.test(line) || MOVING_AI_START.test(line));
  if (start < 0 || (firstDrawn >= 0 && firstDrawn < start)) return finder.find(0, end);
  const map = lines.findIndex((line) => /^\s*map$/i.test(line));
  const hasMap = map > start && map + 1 < end && MOVING_AI_START.test(lines[start]);
  return { first: start, end: hasMap ? finder.find(map + 1, end).end : end };
}

class RowFinder {
  private readonly lines: readonly string[];
  private readonly settings: ReadSettings;
  private readonly hasComments: boolean;

  constructor(lines: readonly string[], settings: ReadSettings) {
    this.lines = lines;
    this.settings = settings;
    this.hasComments = lines.some((line) => /^\s*#+ ?\p{L}/u.test(line) && this.wordsIn(line).length > 0);
  }

  /** Starts from the lines that are obviously rows, then extends the range up and down a line at a time. */
  find(from: number, to: number): RowRange {
    const { lines, settings } = this;
    let filled = [...lines.keys()].slice(from, to).filter((index) => lines[index] !== "");
    const header = readHeader(
      lines,
      filled.filter((index) => !this.isText(lines[index])),
      settings.named,
    );
    if (header) filled = filled.filter((index) => index > header.last);
    const obvious = this.obviousRows(filled);
    if (obvious.length === 0) return { first: from + lines.slice(from).findIndex(Boolean), end: to };

    const closedEnd = this.endOfClosedMaze(obvious[0], to);
    if (closedEnd) filled = filled.filter((index) => index < closedEnd);
    const rows = this.dropNotesBelow(
      filled,
      obvious.filter((index) => index < (closedEnd ?? to)),
    );
    const format = new RowFormat(
      rows.map((index) => lines[index]),
      settings,
    );
    const [top, bottom] = [rows[0], rows[rows.length - 1]];
    const between = filled.find(
      (index) => index > top && index < bottom && this.isTextBeside(format, lines[index]) && !format.fits(lines[index]),
    );
    if (between !== undefined)
      throw refusal(between, "this text stands between rows. Give one maze at a time, with notes above or below it.");
    const above = filled.filter((index) => index < top).reverse();
    const below = filled.filter((index) => index > bottom);
    return { first: this.extend(format, top, above), end: this.extend(format, bottom, below) + 1, header };
  }

  /** Whether a line has no word, and mostly consists of maze characters. */
  looksLikeRow(line: string): boolean {
    if (line === "" || this.isText(line)) return false;
    if (NUMBERS_LINE.test(line)) return true;
    const characters = [...line.slice(0, 200).replace(/[\s,;"]/g, "")];
    // Dashes alone are an underline, and arrows alone a path.
    if (characters.length > 1 && characters.every((each) => each === "-" || ARROW.test(each))) return false;
    return 2 * characters.filter((each) => this.isKnown(each)).length > characters.length;
  }

  /**
   * The lines that look like rows. If there are none, falls back on the lines without words, and, if `walls` is given,
   * only those as wide as the middle one.
   */
  private obviousRows(filled: readonly number[]): number[] {
    const { lines } = this;
    const drawn = filled.filter((index) => this.looksLikeRow(lines[index]));
    // Numbers are rows of a matrix, but not of a drawing that has no digits.
    const symbols = drawn.filter((index) => !NUMBERS_LINE.test(lines[index]));
    const isMatrix = symbols[0] !== drawn[0] || symbols.some((index) => /\d/.test(lines[index]));
    if (drawn.length > 0) return isMatrix ? drawn : symbols;
    const wordless = filled.filter((index) => !this.isText(lines[index]));
    if (!this.settings.walls) return wordless;
    const candidates = wordless.length > 0 ? wordless : filled;
    const width = countCharacters(lines[candidates[candidates.length >> 1]]);
    return candidates.filter((index) => countCharacters(lines[index]) === width);
  }

  /**
   * If a fully walled maze starts at `top`, returns the index of the blank line under it, so that the rest is ignored.
   * Returns undefined if a different maze follows. A solved copy does not count as different.
   */
  private endOfClosedMaze(top: number, to: number): number | undefined {
    const end = this.lines.indexOf("", top);
    if (end < top + 3) return undefined;
    const rows = this.lines.slice(top, end);
    const format = new RowFormat(rows, this.settings);
    const isClosed =
      [rows[0], rows[rows.length - 1]].every((row) => format.countOpenings(row) === 0) &&
      rows.every((row) => format.isWalledIn(row));
    if (!isClosed) return undefined;
    const more = this.lines.slice(end, to).filter((line) => format.isWalledIn(line) && !this.isText(line));
    const isSecondMaze = more.length > 1 && more.some((row) => format.countOpenings(row) === 0);
    const outline = (drawing: string[]): string => drawing.map((row) => format.withoutPath(row)).join("\n");
    return isSecondMaze && outline(more) !== outline(rows) ? undefined : end;
  }

  /**
   * Drops the rows after the first line of text, which are numbers in a note. Keeps them if the drawing continues
   * there.
   */
  private dropNotesBelow(filled: readonly number[], rows: readonly number[]): readonly number[] {
    const { lines } = this;
    const text = filled.find((index) => index > rows[0] && this.isText(lines[index]));
    if (text === undefined) return rows;
    const before = rows.filter((index) => index < text);
    const format = new RowFormat(
      before.map((index) => lines[index]),
      this.settings,
    );
    const isRow = (line: string): boolean =>
      format.fits(line) || (!NUMBERS_LINE.test(line) && format.hasAllCharactersOf(line));
    const goesOn = rows.length > 2 * before.length && !NUMBERS_LINE.test(lines[rows[rows.length - 1]]);
    return goesOn || rows.some((index) => index >= text && isRow(lines[index])) ? rows : before;
  }

  /** Walks away from the row at `edge` through the lines in `outward`, and returns the last one that is a row. */
  private extend(format: RowFormat, edge: number, outward: readonly number[]): number {
    const { lines } = this;
    let outermost = edge;
    for (const index of outward) {
      const line = lines[index];
      // A title above a matrix's header does not touch the matrix.
      const isOverHeader = index < edge && /^\d+[ ,;]\d+$/.test(lines[outermost]) && !format.fits(lines[outermost]);
      const touches = Math.abs(index - outermost) === 1 && !isOverHeader;
      const fits = format.fits(line, lines[outermost]);
      const isTableRow = format.isTableRow(line);
      if (!isTableRow && this.isTextBeside(format, line)) {
        if (!touches || !fits) break;
        throw refusal(index, `this line is as wide as the maze, and ${ROW_OR_NOTE}`);
      } else if (!isTableRow && !(touches && (fits || format.hasAllCharactersOf(line)))) {
        if (NUMBERS_LINE.test(line))
          throw refusal(index, "these numbers may be a row, or say something of the maze. Remove them.");
        const isOutside = format.countOpenings(lines[outermost]) <= 1 && ![...line].some(isMark);
        const isUnderline = /^\s*(=+|-+)$/.test(line) && index < edge && this.isText(lines[index - 1] ?? "");
        if (isOutside || isUnderline || (!touches && !fits)) break;
        if (!fits) throw refusal(index, `this line is not as wide as the maze, and ${ROW_OR_NOTE}`);
      }
      outermost = index;
    }
    return outermost;
  }

  /**
   * Whether a line is text and not a row. With `walls`, any letter may be floor, so text needs a letter that no other
   * row has.
   */
  private isTextBeside(format: RowFormat, line: string): boolean {
    if (!this.isText(line)) return false;
    const words = this.wordsIn(line);
    if (!this.settings.walls || words.length === 0) return true;
    const isInOtherRow = (letter: string): boolean =>
      format.hasAllCharactersOf(letter) ||
      (format.fits(line) && this.lines.some((each) => each !== line && each.includes(letter) && format.fits(each)));
    return [...new Set(words.join(""))].some((letter) => !this.isKnown(letter) && !isInOtherRow(letter));
  }

  /** A line with a word, a size such as `7x5`, or a bare `#` among comments. */
  private isText(line: string): boolean {
    const text = line.trim();
    const isSize = /^\d+ ?[x×] ?\d+$/.test(text) && !/^[01]x[01]$/.test(text);
    return isSize || (text === "#" && this.hasComments) || this.wordsIn(line).length > 0;
  }

  /**
   * A run of letters is a word if it has three different letters (two in a script without case), no letter three times
   * in a row, and at least one letter that is not a maze character.
   */
  private wordsIn(line: string): string[] {
    return (line.match(/\p{L}{2,}/gu) ?? []).filter(
      (run) =>
        !/(.)\1\1/u.test(run) &&
        new Set(run).size >= (/\p{Lo}/u.test(run) ? 2 : 3) &&
        !this.settings.named?.has(run) &&
        [...run].some((letter) => !this.isKnown(letter)),
    );
  }

  private isKnown(character: string): boolean {
    return isMazeCharacter(character) || Boolean(this.settings.named?.has(character));
  }
}

const ROW_OR_NOTE =
  "may be a row or a note. If it is a note, put a blank line between it and the maze. If it is a row, write it in full, and name its characters with terrain.";

function refusal(index: number, fault: string): InputError {
  return ambiguousFile(fault, undefined, { line: index + 1, column: 1 });
}
