import { badFile, type Wording, word } from "../errors.ts";

/** Formats that people take for maze or puzzle files, by how they begin. Bytes that are not UTF-8 have become U+FFFD. */
const OTHER_FORMATS: [RegExp, string][] = [
  [/^.PNG\r?\n/s, "a PNG picture"],
  [/^[\ufffd\xff][\ufffd\xd8][\ufffd\xff]/, "a JPEG picture"],
  [/^GIF8[79]a/, "a GIF picture"],
  [/^RIFF.{1,4}WEBP/s, "a WebP picture"],
  [/^BM.{1,4}\0{4}/s, "a BMP picture"],
  [/^(II\*\0|MM\0\*)/, "a TIFF picture"],
  [/^\0{3}.ftyp/s, "a HEIC or AVIF picture, or a video"],
  [/^P[1-6]\s+(#[^\n]*\n\s*)*\d+\s+\d+\s/, "a PBM, PGM or PPM picture"],
  [/^%PDF-/, "a PDF document"],
  [/^PK.{1,6}\0/s, "a zip archive, as Excel and Word documents are"],
  [/^\{\\rtf/, "an RTF document"],
  [/^\s*<(!doctype html|html)/i, "an HTML page"],
  [/^\s*(<[?!][^>]*>\s*)*<svg\b/, "an SVG picture"],
  [/^\s*(<\?xml[^>]*>\s*)?<map\s/, "a Tiled map"],
  [/^\s*<\?xml\s/, "an XML document"],
  [/^version 1(\.0)?\s+\d+\s+\S+\.map\s/, "a Moving AI scenario, which lists queries for a .map file"],
];

/** Refuses a file of another format by its name. `readable` says what is read instead. */
export function checkFormat(text: string, readable: Wording): void {
  const head = text.slice(0, 1000);
  const [, format] = OTHER_FORMATS.find(([start]) => start.test(head)) ?? [];
  if (format) throw badFile((spell) => `This file is ${format}. ${word(readable, spell)}`);
  // Read as UTF-8, a UTF-16 file has a NUL beside each ASCII character. Windows PowerShell's `>` writes such files.
  if (text.includes("\0")) throw badFile("The file is UTF-16, or is not text. Save it as UTF-8.");
}
