// What people write around a drawing: labels at its gaps, and a header of numbers.
import { ARROW, isMazeCharacter } from "./characters.ts";

export const JSON_START = /^\s*(\{\s*("|}|$)|\[\s*([["\]]|\d+\s*[,\]]|$))/;
export const MOVING_AI_START = /^\s*type\s+(octile|tile)\b/i;

/** Extracts the JSON from under a title or inside a Markdown fence, without splitting a large file into lines. */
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
    if (![...rest].every((character) => isMazeCharacter(character) || terrain.includes(character))) continue;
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

/** Numbers, with separators or brackets. */
export const NUMBERS_LINE = /^[\s,;"(]*[-+]?\d(?!.*\.\.)(?:[\d\s,;"()+-]|(?<=\d)[.e](?=[\d+-]))*$/i;

/**
 * Finds lines of numbers above a drawing that has no digits, among the lines at `indexes`. A matrix reads its own
 * header.
 */
export function readHeader(
  lines: readonly string[],
  indexes: readonly number[],
  named: Set<string> | undefined,
): { numbers: number[]; index: number; last: number } | undefined {
  const count = indexes.findIndex((index) => !NUMBERS_LINE.test(lines[index]));
  if (count < 1) return undefined;
  const [header, rest] = [indexes.slice(0, count), indexes.slice(count)].map((part) => part.map((i) => lines[i]));
  const numbers = header.join(" ").match(/-?[\d.]+/g) as string[];
  const drawing = rest.filter((line) => !NUMBERS_LINE.test(line));
  const isDrawing = !drawing.some((line) => /\d/.test(line)) && /[^\s,;SAPGEBF"]/i.test(rest[0] + drawing.at(-1));
  const isRow =
    /^\s*([01]{3,}$|[01]([\s,;]+[01]){2})/.test(header[0]) ||
    header.every((line) => /^\s*\d+$/.test(line) && line.length === rest[0].length) ||
    numbers.some((number) => named?.has(number) || [...number].every((digit) => named?.has(digit)));
  if (!isDrawing || isRow) return undefined;
  return { numbers: numbers.map(Number), index: indexes[0], last: indexes[count - 1] };
}
