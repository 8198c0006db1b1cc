// What the readers of mazes, masks and puzzles share.
export { parseJson } from "./files/json.ts";
export { checkLineLength, checkLines, SEPARATOR_LINE, splitLines } from "./files/lines.ts";
export { checkFormat } from "./files/other-formats.ts";
