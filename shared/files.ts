// Input checks that the readers of mazes, masks, puzzles and books share.
import { badFile, checkCeiling, InputError, tooLarge, type Wording, word } from "./errors.ts";
import { grouped, list, quote } from "./words.ts";

/** How some other formats begin, once decoded as UTF-8. Invalid bytes have become U+FFFD. */
const OTHER_FORMATS: [RegExp, string][] = [
  [/^(.PNG\r?\n|[\ufffd\xff][\ufffd\xd8][\ufffd\xff]|GIF8[79]a|BM.{10,13}\0{3})/s, "a picture"],
  [/^RIFF.{1,4}WEBP/s, "a WebP picture"],
  [/^\0{3}.ftyp(avi[fs]|hei[cx]|mif1)/s, "a HEIC or AVIF picture"],
  [/^(II\*\0|MM\0\*)/, "a TIFF picture"],
  [/^(PK.{1,6}\0|\{\\rtf)/s, "an archive or an office document"],
  [/^%PDF-/, "a PDF document"],
  // These are text, so they would otherwise be read as a drawing or a matrix.
  [/^P[1-6]\s+(#[^\n]*\n\s*)*\d+\s+\d+\s/, "a PBM, PGM or PPM picture"],
  [/^\s*<(\?xml\s|!doctype html|html|map\s|([?!][^>]*>\s*<)*svg\b)/i, "SVG, HTML or XML"],
  [/^version 1(\.0)?\s+\d+\s+\S+\.map\s/, "a Moving AI scenario, which lists queries for a .map file"],
];

/** Throws if the file is in another format that we know. `readable` tells the user what is accepted. */
export function refuseOtherFormat(text: string, readable: Wording): void {
  const head = text.slice(0, 1000);
  const [, format] = OTHER_FORMATS.find(([start]) => start.test(head)) ?? [];
  if (format) throw badFile((spell) => `This file is ${format}. ${word(readable, spell)}`);
}

/** Throws if the file is in another format, or is not UTF-8 text. */
export function checkFormat(text: string, readable: Wording): void {
  refuseOtherFormat(text, readable);
  // Read as UTF-8, a UTF-16 file has a NUL beside each ASCII character. Windows PowerShell's `>` writes such files.
  if (text.includes("\0")) throw badFile("The file is UTF-16, or is not text. Save it as UTF-8.");
}

/** CR CR LF is a CR LF that has been converted once too often. */
const LINE_END = /\r{0,2}\n|\r/;

// Far more than the largest drawing has. The readers take memory for each line, and for each character of one.
const MAX_LINES = 2_000_000;
const MAX_LINE_LENGTH = 2_000_000;

/** The `sep=;` line that tells Excel the separator of a CSV file. */
export const SEPARATOR_LINE = /^"?sep=(.?)"?[\s,;]*$/i;

/** A file's lines, however they end. */
export function splitLines(text: string): string[] {
  const lines = text.split(LINE_END, MAX_LINES + 2);
  if (lines.length <= MAX_LINES || (lines.length === MAX_LINES + 1 && lines[MAX_LINES] === "")) return lines;
  throw tooLarge(`The file has more than ${grouped(MAX_LINES)} lines, blank ones included, which is the most allowed.`);
}

/** Refuses text with too many lines, or too long a line, to be read character by character. */
export function checkLines(text: string): void {
  if (text.length <= Math.min(MAX_LINES, MAX_LINE_LENGTH)) return;
  for (const [index, { length }] of splitLines(text).entries()) checkLineLength(length, index + 1);
}

export function checkLineLength(length: number, line: number): void {
  if (length <= MAX_LINE_LENGTH) return;
  const message = `Line ${line} has more than ${grouped(MAX_LINE_LENGTH)} characters, which is the most allowed.`;
  throw new InputError(message, { code: "too-large", line });
}

// Room for the largest maze as a matrix of blocks, or with every cell a goal. Much more would exhaust the heap.
const MAX_JSON_COMMAS = 100_000_000;
const MAX_JSON_BRACKETS = 20_000_000;

/** Parses the JSON of a `thing`, such as "stored maze". */
export function parseJson(text: string, thing: string): unknown {
  if (text.length > MAX_JSON_BRACKETS) {
    checkCeiling(`The ${thing}'s count of lists and objects`, countOf("[{", text), MAX_JSON_BRACKETS);
    checkCeiling(`The ${thing}'s count of values`, countOf(",", text), MAX_JSON_COMMAS);
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    const isCutShort = countOf("[{", text) > countOf("]}", text);
    const cause = (error as Error).message.replace(/\s+/g, " ");
    throw badFile(`The ${thing} is ${isCutShort ? "cut short" : "not valid JSON"}: ${cause}.`);
  }
}

function countOf(characters: string, text: string): number {
  let count = 0;
  for (const character of characters) {
    for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  }
  return count;
}

/**
 * Checks that a stored form has a version from 1 to `newest`, then calls `read`. Its errors are reported as errors in
 * the file.
 */
export function readStoredForm<Result>(
  stored: unknown,
  thing: string,
  newest: number,
  read: (fields: Record<string, unknown>) => Result,
): Result {
  if (typeof stored !== "object" || stored === null) {
    throw badFile(`A ${thing} must be given as text or in its stored form, not as ${quote(stored)}.`);
  }
  const fields = stored as Record<string, unknown>;
  const versions = Array.from({ length: newest }, (_, i) => i + 1);
  if (typeof fields.version === "number" && fields.version > newest) {
    throw badFile(
      `The stored ${thing} has version ${fields.version}, and this release reads version ${list(versions, "or")}. Upgrade Mazewright.`,
    );
  }
  try {
    if (!versions.includes(fields.version as number)) {
      throw badFile(`version must be ${list(versions, "or")}, not ${quote(fields.version)}.`);
    }
    return read(fields);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // Drop `option`: the message names a field of the file, not an option that the caller gave.
    const code = error.code === "too-large" ? error.code : "bad-file";
    throw new InputError(`In the stored ${thing}: ${error.message}`, { code });
  }
}
