import type { ReadSettings } from "../settings.ts";
import { commonIndent, countCharacters, isMark, isWall } from "./characters.ts";

/**
 * What some known rows have in common (width, indentation, separator, characters), to test whether another line is a
 * row.
 */
export class RowFormat {
  private readonly rows: readonly string[];
  private readonly settings: ReadSettings;
  private readonly indent: string;
  private readonly width: number;
  /** The separator between entries, if the rows are a table. */
  private readonly separator: RegExp | undefined;
  private readonly entries: number;

  constructor(rows: readonly string[], settings: ReadSettings) {
    this.rows = rows;
    this.settings = settings;
    const last = rows[rows.length - 1];
    // The header of a matrix need not be indented with its rows.
    this.indent = last.slice(0, commonIndent(rows.filter((row) => !/^\d+[ ,;]\d+$/.test(row))));
    this.width = rows.reduce((most, row) => Math.max(most, countCharacters(row)), 0);
    const sample = rows.slice(-3).map((row) => row.trim());
    const punctuation = [..."\t;,"].find((each) => !settings.named?.has(each) && last.trim().includes(each));
    const isSpaced =
      sample.every((row) => row.includes(" ") && row.split(/ +/).every((entry) => this.isCell(entry))) &&
      sample.some((row) => /[\d.]/.test(row));
    this.separator = punctuation ? new RegExp(punctuation) : isSpaced ? / +/ : undefined;
    this.entries = this.cellsOf(last).length;
  }

  /** Whether a line is as wide as the widest row or as its `neighbour`. A table's width is its number of entries. */
  fits(line: string, neighbour = ""): boolean {
    if (!this.separator)
      return line.startsWith(this.indent) && [this.width, countCharacters(neighbour)].includes(countCharacters(line));
    // Prose has spaces too, so with a space as the separator, the count of entries is not enough.
    return this.separator.test(" ") ? this.isTableRow(line) : this.cellsOf(line).length === this.entries;
  }

  /** Whether it has as many entries as the rows of a table, and most are cells. The others may be words, such as NaN. */
  isTableRow(line: string): boolean {
    if (!this.separator) return false;
    const cells = this.cellsOf(line);
    return cells.length === this.entries && 2 * cells.filter((cell) => this.isCell(cell)).length > cells.length;
  }

  /** Whether each character of `text` is a space, a dot, named by an option, or in one of the rows. */
  hasAllCharactersOf(text: string): boolean {
    return [...new Set(text)].every(
      (each) => " .".includes(each) || this.settings.named?.has(each) || this.rows.some((row) => row.includes(each)),
    );
  }

  /** Counts the runs of floor in a row. */
  countOpenings(row: string): number {
    const walls = this.cellsOf(row).map((cell) => this.isWall(cell));
    if (!this.separator && countCharacters(row) < this.width) walls.push(false);
    return walls.filter((wall, x) => !wall && (x === 0 || walls[x - 1])).length;
  }

  /** Whether it begins and ends with a wall. */
  isWalledIn(row: string): boolean {
    const cells = this.cellsOf(row);
    return cells.length > 1 && this.isWall(cells[0]) && this.isWall(cells[cells.length - 1]);
  }

  /** A row's walls and marks, without a path that is drawn in it. */
  withoutPath(row: string): string {
    const isKept = (cell: string): boolean => isMark(cell) || (this.isWall(cell) && this.hasAllCharactersOf(cell));
    return String(this.cellsOf(row).map((cell) => (isKept(cell) ? cell : " ")));
  }

  private cellsOf(line: string): string[] {
    if (!this.separator) return [...line.slice(this.indent.length)];
    const entries = line.replace(/^\s+|[\s,;]+$/g, "").split(this.separator);
    return entries.map((entry) => entry.replaceAll('"', "").trim());
  }

  private isCell(entry: string): boolean {
    return countCharacters(entry) === 1 || Number.isFinite(Number(entry)) || Boolean(this.settings.named?.has(entry));
  }

  private isWall(cell: string): boolean {
    const { walls, terrain } = this.settings;
    return walls ? walls.has(cell) : cell.length === 1 && isWall(cell) && !terrain?.costOf(cell);
  }
}
