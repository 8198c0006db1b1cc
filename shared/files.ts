// What the readers of mazes, masks and puzzles share.
import { badFile, InputError } from "./errors.ts";
import { quote } from "./words.ts";

/** A file's lines, however they end. CR CR LF is a CR LF that has been converted once too often. */
export function splitLines(text: string): string[] {
  return text.split(/\r{0,2}\n|\r/);
}

/** Read as UTF-8, a UTF-16 file has a NUL beside each ASCII character. Windows PowerShell's `>` writes such files. */
export function checkEncoding(text: string): void {
  if (text.includes("\0")) throw badFile("The file is UTF-16, or is not text. Save it as UTF-8.");
}

/** Parses the JSON of a stored `thing`, such as "maze". */
export function parseJson(text: string, thing: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const isCutShort = text.split(/[[{]/).length > text.split(/[\]}]/).length;
    const cause = (error as Error).message.replace(/\s+/g, " ");
    throw badFile(`The stored ${thing} is ${isCutShort ? "cut short" : "not valid JSON"}: ${cause}.`);
  }
}

/** Runs `read` on a stored form of the version that we know, and says in any error where it was found. */
export function readStoredForm<Result>(
  stored: unknown,
  thing: string,
  version: number,
  read: (fields: Record<string, unknown>) => Result,
): Result {
  if (typeof stored !== "object" || stored === null) {
    throw badFile(`A ${thing} must be given as text or in its stored form, not as ${quote(stored)}.`);
  }
  const fields = stored as Record<string, unknown>;
  if (typeof fields.version === "number" && fields.version > version) {
    throw badFile(
      `The stored ${thing} has version ${fields.version}, and this release reads version ${version}. Upgrade Mazewright.`,
    );
  }
  try {
    if (fields.version !== version) throw badFile(`version must be ${version}, not ${quote(fields.version)}.`);
    return read(fields);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The names in the message are the file's fields, and no options of the caller's.
    const code = error.code === "too-large" ? error.code : "bad-file";
    throw new InputError(`In the stored ${thing}: ${error.message}`, { code });
  }
}
