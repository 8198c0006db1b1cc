import { InputError, tooLarge } from "../errors.ts";
import { grouped } from "../words.ts";

/** CR CR LF is a CR LF that has been converted once too often. */
const LINE_END = /\r{0,2}\n|\r/;

// Far more than the largest drawing has. The readers take memory for each line, and for each character of one.
const MOST_LINES = 2_000_000;
const LONGEST_LINE = 2_000_000;

/** The first line of a CSV file, in which Excel is told the separator. */
export const SEPARATOR_LINE = /^"?sep=(.?)"?[\s,;]*$/i;

/** A file's lines, however they end. */
export function splitLines(text: string): string[] {
  const lines = text.split(LINE_END, MOST_LINES + 2);
  if (lines.length <= MOST_LINES || (lines.length === MOST_LINES + 1 && lines[MOST_LINES] === "")) return lines;
  throw tooLarge(
    `The file has more than ${grouped(MOST_LINES)} lines, blank ones included, which is the most allowed.`,
  );
}

/** Refuses text with too many lines, or too long a line, to be read character by character. */
export function checkLines(text: string): void {
  if (text.length <= Math.min(MOST_LINES, LONGEST_LINE)) return;
  for (const [index, { length }] of splitLines(text).entries()) checkLineLength(length, index + 1);
}

export function checkLineLength(length: number, line: number): void {
  if (length <= LONGEST_LINE) return;
  const message = `Line ${line} has more than ${grouped(LONGEST_LINE)} characters, which is the most allowed.`;
  throw new InputError(message, { code: "too-large", line });
}
