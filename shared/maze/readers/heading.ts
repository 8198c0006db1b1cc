import { isDrawn } from "./characters.ts";

export const JSON_START = /^\s*(\{\s*("|}|$)|\[\s*([["\]]|\d+\s*[,\]]|$))/;
export const MOVING_AI_START = /^\s*type\s+(octile|tile)\b/i;

/** How many of the first lines are a title or comments. `walls` are characters that the drawing is said to have. */
export function countHeading(lines: readonly string[], walls: Set<string> | undefined): number {
  // Once walls are named, anything can be floor, so the lower half of the file shows what it is drawn with.
  const known = new Set(walls && [...walls, ...lines.slice(lines.length >> 1)].join(""));
  const isForeign = (character: string): boolean => !isDrawn(character) && !known.has(character);
  const resemblesLastRow = resemblance(lines[lines.length - 1]);
  let count = 0;
  let inComments = false;
  for (const [index, line] of lines.entries()) {
    if (JSON_START.test(line) || MOVING_AI_START.test(line)) return index;
    const text = line.trim();
    if (text === "#") {
      if (inComments) count = index + 1;
    } else if (text !== "") {
      if (!isProse(text, isForeign) || resemblesLastRow(line)) break;
      count = index + 1;
      inComments = text.startsWith("#");
    }
  }
  return count;
}

/** A test for lines that are as wide as `row`, and drawn with its characters but for a slip or two. */
function resemblance(row: string): (line: string) => boolean {
  const used = new Set(row);
  return (line) => {
    if (line.length !== row.length) return false;
    const characters = [...line.replace(/\s/g, "")];
    const slips = characters.filter((character) => !used.has(character)).length;
    return slips <= 2 && 2 * slips <= characters.length;
  };
}

/**
 * A row with a slip in it must not pass for a title, or it would be dropped in silence. So prose has
 * a real word, or is mostly foreign; and lines of numbers are left to the reader of matrices.
 */
function isProse(line: string, isForeign: (character: string) => boolean): boolean {
  if (/^[\d\s,;."+\-eSAPGEBFsapgbf]*$/.test(line) && /\d/.test(line)) return false;
  const entries = line.split(/[\s,;]+/);
  if (2 * entries.filter((entry) => entry === "0" || entry === "1").length > entries.length) return false;
  const words = line.match(/[\p{L}\p{N}]{2,}/gu) ?? [];
  const isWord = (word: string): boolean => [...word].some(isForeign) && !/xxx|[01]{4}/i.test(word);
  const characters = [...line.replace(/\s/g, "")];
  return words.some(isWord) || 2 * characters.filter(isForeign).length >= characters.length;
}
