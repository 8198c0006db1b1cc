/** A file's lines, however they end. CR CR LF is a CR LF that has been converted once too often. */
export function splitLines(text: string): string[] {
  return text.split(/\r{0,2}\n|\r/);
}
