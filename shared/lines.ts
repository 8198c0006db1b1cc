import { InputError } from "./input-error.ts";

/** A file's lines, however they end. CR CR LF is a CR LF that has been converted once too often. */
export function splitLines(text: string): string[] {
  return text.split(/\r{0,2}\n|\r/);
}

/** Read as UTF-8, a UTF-16 file has a NUL beside each ASCII character. Windows PowerShell's `>` writes such files. */
export function checkEncoding(text: string): void {
  if (text.includes("\0")) throw new InputError("The file is UTF-16, or is not text. Save it as UTF-8.");
}
