// Reads someone else's moves. Punctuation and Markdown are ignored. Every other word is kept, and counts as a bad move.
import { badValue } from "../errors.ts";
import { fromJson, plainName } from "../options/kinds.ts";
import { quote } from "../words.ts";

const LETTERS = new Map(Object.entries({ u: "up", d: "down", l: "left", r: "right" }));

const FENCE = /^[ \t]*```(?:text|txt|plaintext|json|python)?[ \t]*$/gm;
const LIST_MARKER = /^[ \t]*(?:[-*•]|\d+[.)])[ \t]+/gm;
const QUOTE_OR_EMPHASIS = /["'`‘’“”]|\*\*/g;
/** A lone → could mean "right", so it is a separator only between two words or cells. */
const ARROW = /->|(?<=[\w)\]] ?)→(?= ?[\w([])/g;
const FULL_STOP = /(?<!\.)\.(?=\s|$)/g;

/** A cell such as `(1, 2)`, or any other word. */
const CELL_OR_WORD = /(\d+)[ \t]*,[ \t]*(\d+)(?![^\s,;()[\]])|[^\s,;()[\]]+/g;

/**
 * One entry for each move: a name in lower case, a cell, or whatever else was given.
 * With `hasDiagonals`, "UR" and "up right" in a list may be one move or two, so they are read as neither.
 */
export function readMoves(moves: unknown, hasDiagonals = false): unknown[] {
  const list = Array.isArray(moves) ? moves : typeof moves === "string" && splitText(moves, hasDiagonals);
  if (!list) throw badValue("moves", moves, `must be a list or text, such as "up, left" or UL, not ${quote(moves)}.`);
  return Array.from(list, (move) => {
    if (typeof move !== "string") return move;
    const name = plainName(move.trim());
    return LETTERS.get(name) ?? name;
  });
}

function splitText(text: string, hasDiagonals: boolean): unknown[] {
  const json = fromJson(text);
  if (Array.isArray(json)) return json;
  const plain = text
    .toLowerCase()
    .replace(FENCE, "")
    .replace(QUOTE_OR_EMPHASIS, " ")
    .replace(LIST_MARKER, "")
    .replace(ARROW, ";")
    .replace(FULL_STOP, ";");
  const words = (hasDiagonals ? markAmbiguous(plain) : plain).matchAll(CELL_OR_WORD);
  return [...words].flatMap(([word, x, y]): unknown[] => {
    if (x) return [[Number(x), Number(y)]];
    return /^[udlr]+$/.test(word) ? [...word] : [word];
  });
}

/** Replaces the entries of a list that may be one diagonal move or two straight ones. */
function markAmbiguous(text: string): string {
  const entries = text.split(/[,;\r\n()[\]]/).filter((entry) => entry.trim());
  const ambiguous = entries.length > 1 ? /^\s*((up|down)\s+(left|right)|(left|right)\s+(up|down))\s*$/ : undefined;
  if (/\d[ \t]*,[ \t]*\d/.test(text)) return text;
  const marked = entries.map((entry) => (ambiguous?.test(entry) ? "?" : entry.trim())).join(",");
  return marked.length > 2 ? marked.replace(/\b([ud][lr]|[lr][ud])\b/g, "?") : marked;
}
