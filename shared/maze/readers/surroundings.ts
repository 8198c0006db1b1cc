// What people write around a drawing: titles, comments, labels and notes below.
import { ARROW, isDrawn, isMark } from "./characters.ts";
import type { ReadSettings } from "./settings.ts";
import type { Terrain } from "./terrain.ts";

export const JSON_START = /^\s*(\{\s*("|}|$)|\[\s*([["\]]|\d+\s*[,\]]|$))/;
export const MOVING_AI_START = /^\s*type\s+(octile|tile)\b/i;

/** The JSON in a file too large to take line by line, without a title above it or a Markdown fence around it. */
export function jsonIn(file: string): string | undefined {
  const head = file.slice(0, 10_000);
  const start = Array.from(head.matchAll(/^[ \t\ufeff\u00a0]*[[{]/gm), ({ index }) => index).find((index) =>
    JSON_START.test(head.slice(index)),
  );
  if (start === undefined) return undefined;
  const fence = head.slice(0, start).match(/```|~~~/)?.[0];
  const end = fence ? file.indexOf(`\n${fence}`, start) : -1;
  return file.slice(start, end < 0 ? undefined : end);
}

/** How many of the first lines are a title or comments. */
export function countHeading(lines: readonly string[], { named, terrain }: ReadSettings): number {
  // Once walls are named, anything can be floor, so the lower half of the file shows what it is drawn with.
  const known = new Set(named && [...named, ...lines.slice(lines.length >> 1)].join(""));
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
      if (!isProse(text, isForeign) || resemblesLastRow(line) || isTerrainRow(line, lines[index + 1], terrain)) break;
      count = index + 1;
      inComments = text.startsWith("#");
    }
  }
  return count;
}

/** How many of the last lines are notes. They begin with a line of words, and nothing after that looks like a row. */
export function countFooter(lines: readonly string[], { named, terrain }: ReadSettings): number {
  if (lines.some((line) => JSON_START.test(line))) return 0;
  const hasMapHeader = lines.some((line) => MOVING_AI_START.test(line));
  const filled = lines.filter((line) => line !== "");
  const drawn = named ? [] : filled.filter((line) => [...line.slice(0, 100)].every(isDrawn));
  const rows = commonestInLength(drawn.length > 0 ? drawn : filled);
  const known = new Set(named && [...named, ...(rows.length > 1 ? rows : lines.slice(0, 1))].join(""));
  const isForeign = (character: string): boolean => !isDrawn(character) && !known.has(character);
  const isWord = (word: string): boolean => new Set(word).size > 1 && [...word].some(isForeign);
  let count = 0;
  for (let index = lines.length - 1; index > 0; index--) {
    const line = lines[index];
    if (hasMapHeader && /^\s*map$/i.test(line)) break;
    if (isTerrainRow(line, lines[index - 1], terrain)) break;
    const isLikeRow =
      line.length === rows[0].length && (!line.includes(" ") || [...line].filter(isForeign).length <= 3);
    if (isLikeRow && lines[index - 1] !== "") break;
    if (line.match(/\p{L}{3,}/gu)?.some(isWord) && isProse(line, isForeign)) count = lines.length - index;
    else if (isLikeRow || !/^\s*(\(?[\d.]+([\s,]+[\d.]+)?\)?)?$/.test(line)) break;
  }
  return count;
}

/** A row of a matrix stays one with a word such as NaN in it: it has as many entries as its neighbour, and most are cells. */
function isTerrainRow(line: string, neighbour: string | undefined, terrain: Terrain | undefined): boolean {
  if (!terrain || !neighbour) return false;
  const separator = /[,;\t]/.test(neighbour) ? /\s*[,;\t]\s*/ : / +/;
  const [entries, others] = [line, neighbour].map((each) => each.replaceAll('"', "").trim().split(separator));
  const cells = entries.filter((entry) => terrain.costOf(entry) || isMark(entry) || /^[01#.]$/.test(entry));
  return entries.length === others.length && 2 * cells.length > entries.length;
}

function commonestInLength(lines: readonly string[]): string[] {
  const counts = new Map<number, number>();
  for (const { length } of lines) counts.set(length, (counts.get(length) ?? 0) + 1);
  const [length] = [...counts].reduce((best, each) => (each[1] > best[1] ? each : best));
  return lines.filter((line) => line.length === length);
}

/** A word such as Start or Exit beside a gap. */
export interface Label {
  isStart: boolean;
  x: number;
  y: number;
}

const LABEL_WORDS = String.raw`\b(?:the )?(?:(start|begin|entrance|entry|enter|in)|end|finish|exit|goal|out)(?: here)?\b`;
const LABEL = String.raw`(?:[<←-⇿]-* ?)?[[(]?${LABEL_WORDS}[\])]?[:!]?(?: ?-*[>←-⇿])?`;
const LABEL_AT_AN_END = new RegExp(`(?<=^ {0,999})${LABEL}(?= |$)|(?<= )${LABEL}$`, "gi");

/** Blanks out the labels that stand outside a drawing, and returns them with their column and line. */
export function takeLabels(lines: string[], terrain: readonly string[] = []): Label[] {
  const labels: Label[] = [];
  for (const [y, line] of lines.entries()) {
    if (!/start|ent|in|end|exit|goal|out/i.test(line)) continue;
    const rest = line.replace(LABEL_AT_AN_END, (label) => " ".repeat(label.length));
    if (![...rest].every((character) => isDrawn(character) || terrain.includes(character))) continue;
    for (const found of line.matchAll(LABEL_AT_AN_END)) {
      labels.push({ isStart: Boolean(found[1] ?? found[2]), x: found.index + found[0].length / 2, y });
    }
    lines[y] = rest.trimEnd();
  }
  // An arrow on a line of its own leads from a label to its gap.
  for (const { y } of labels.filter(({ y }) => lines[y] === "")) {
    for (const beside of [y - 1, y + 1]) {
      if (lines[beside]?.trim().length === 1 && ARROW.test(lines[beside])) lines[beside] = "";
    }
  }
  return labels;
}

/** The numbers of a line or two that give the size, above a drawing that has no digits. A matrix reads its own header. */
export function readSizeLines(lines: readonly string[], named: Set<string> | undefined): number[][] {
  const count = lines.findIndex((line) => !/^\s*\d{1,4}([\s,;]+\d{1,4}){0,5}[\s,;]*$/.test(line));
  if (count < 1) return [];
  const numbers = lines.slice(0, count).map((line) => line.match(/\d+/g) as string[]);
  const rest = lines.slice(count);
  const isDrawing = !rest.some((line) => /\d/.test(line)) && rest.some((line) => /[^\s,;SAPGEBF"]/i.test(line));
  const isRow =
    /^[01]{3,}$|^[01]([\s,;]+[01]){2}/.test(lines[0]) ||
    numbers.flat().some((number) => named?.has(number) || [...number].every((digit) => named?.has(digit)));
  return isDrawing && !isRow ? numbers.map((line) => line.map(Number)) : [];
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
  if (/^\d+ ?[x×] ?\d+$/.test(line) && !/^[01]x[01]$/.test(line)) return true;
  if (/^[\d\s,;."+\-eSAPGEBFsapgbf]*$/.test(line) && /\d/.test(line)) return false;
  const entries = line.split(/[\s,;]+/);
  if (2 * entries.filter((entry) => entry === "0" || entry === "1").length > entries.length) return false;
  const fields = line.split(/[,;\t]/);
  const cells = fields.filter((field) => /^ *"?[01#.SAPGEBF]"? *$/i.test(field));
  if (fields.length > 2 && 2 * cells.length > fields.length) return false;
  const words = line.match(/[\p{L}\p{N}]{2,}/gu) ?? [];
  const isWord = (word: string): boolean => [...word].some(isForeign) && !/xxx|[01]{4}/i.test(word);
  const characters = [...line.replace(/\s/g, "")];
  return words.some(isWord) || 2 * characters.filter(isForeign).length >= characters.length;
}
