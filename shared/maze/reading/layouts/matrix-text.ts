import type { Cell } from "../../model/cell.ts";
import type { MazeData } from "../../model/data.ts";
import { refuseSecondMaze } from "../drafts.ts";
import type { ReadSettings, Terrain } from "../settings.ts";
import { isMark } from "../text/characters.ts";
import type { MazeText, TextLayout } from "../text/maze-text.ts";
import { NUMBERS_LINE } from "../text/surroundings.ts";
import { draftMatrix } from "./matrix.ts";

/** A matrix as text, with commas, semicolons, tabs, spaces or nothing between its entries. */
export const matrixText: TextLayout = {
  name: "a matrix",
  recognises({ rows }, { walls, terrain, named }) {
    if (terrain) return terrain.isNumbers || isMatrixOf(terrain, rows, separatorOf(rows, named), walls);
    if (!walls) return rows.slice(0, 2).some(isNumbers);
    const separator = separatorOf(rows, walls);
    if (separator === "") return isDigitsUnderHeader(rows, walls);
    if (separator === " ") {
      const isMatrix = rows.every((row) => row === "" || isNumbers(row)) && isSpacedEvenly(rows);
      // With nothing but walls and marks, the spaces are the floor.
      return isMatrix && rows.some((row) => [...row].some((each) => each !== " " && !walls.has(each) && !isMark(each)));
    }
    // Single symbols between separators are left to the block layout, as they are without `walls`.
    return rows.some((row) => /\d|[^\s,;"]{2}/u.test(row));
  },
  read,
};

/**
 * Whether the rows are digits without separators, under up to three header lines. The block layout cannot read such a
 * header.
 */
function isDigitsUnderHeader(rows: readonly string[], walls: Set<string>): boolean {
  const count = rows.findLastIndex((row) => !/^[\dSAPGEBF]*$/i.test(row)) + 1;
  const hasFloor = rows.slice(count).some((row) => [...row].some((each) => /\d/.test(each) && !walls.has(each)));
  return count <= 3 && hasFloor && rows.slice(0, count).every((row) => NUMBERS_LINE.test(row));
}

function isNumbers(row: string): boolean {
  return /^[\s,;"SAPGEBF]*-?\d/i.test(row);
}

/**
 * With `terrain`, a block drawing may have digits and a matrix may have symbols. The first entry that is neither
 * terrain nor a mark tells which this is.
 */
function isMatrixOf(
  terrain: Terrain,
  rows: readonly string[],
  separator: string,
  walls: Set<string> | undefined,
): boolean {
  const isPunctuated = separator !== "" && separator !== " ";
  if (terrain.longEntry && separator !== "") return true;
  if (walls && (separator !== " " || !isSpacedEvenly(rows))) return isPunctuated;
  for (const row of rows) {
    const plain = split(row, separator).find((entry) => entry !== "" && !terrain.costOf(entry) && !isMark(entry));
    if (plain) return isNumbers(plain);
  }
  return isPunctuated || rows.some(isNumbers);
}

function read(source: MazeText, settings: ReadSettings): MazeData {
  const { rows } = source;
  const separator = separatorOf(rows, settings.named);
  const header = readMatrixHeader(source, separator);
  const skipped = header.length || countSizeLines(rows, separator);
  const filled = [...rows.keys()].filter((row) => row >= skipped && rows[row] !== "");
  if (separator === "" && settings.walls && /\d[ ,;]+-?\d|^-\d+$/.test(rows[filled[0]]) && !settings.terrain)
    source.refuse(filled[0], 0, "this header is not the matrix's width and height. Remove it.");
  const draft = draftMatrix(
    {
      rows: filled.length,
      entries: (y) => split(rows[filled[y]], separator),
      where: (y, x) => source.where(filled[y], columnOf(rows[filled[y]], separator, x)),
    },
    settings,
  );
  refuseSecondMaze(source, filled, draft);
  const [, start, goal] = header;
  if (!goal) return draft.toMaze(draft.ends(source.labels));
  for (const [row, cell] of header.entries()) {
    if (row > 0 && !draft.isFloor(...cell))
      source.refuse(row, 0, `${cell} is not floor, so it is no end. Remove the header, and give start and goal.`);
  }
  return draft.toMaze({ start, goals: [goal] });
}

/** Counts the header lines that hold one number each: the height, or the height and width in either order. */
function countSizeLines(rows: readonly string[], separator: string): number {
  const cols = split(rows[rows.length - 1], separator).length;
  const count = rows.findIndex((row) => !/^\d+[\s,;]*$/.test(row) || split(row, separator).length === cols);
  if (count < 1 || count > 2) return 0;
  const height = rows.filter(Boolean).length - count;
  const numbers = String(rows.slice(0, count).map((row) => Number.parseInt(row, 10)));
  return [[height], [height, cols], [cols, height]].map(String).includes(numbers) ? count : 0;
}

/** Looks at the last row, since a header may use another separator. */
function separatorOf(rows: readonly string[], named: Set<string> | undefined): string {
  const last = rows[rows.length - 1].trim();
  const fits = (separator: string): boolean => !named?.has(separator) && last.includes(separator);
  return [";", ",", "\t", " "].find(fits) ?? "";
}

/** Whether the last rows have equally many entries. If not, their spaces are floor and not separators. */
function isSpacedEvenly(rows: readonly string[]): boolean {
  const counts = rows.slice(-3).map((row) => split(row, " ").length);
  return counts.every((count) => count === counts[0]);
}

function split(row: string, separator: string): string[] {
  if (separator === "") return [...row];
  if (separator === " ") return row.trim().split(/\s+/);
  const entries = row.split(separator).map((entry) => entry.trim().replace(/^"(.*)"$/, "$1"));
  return entries.at(-1) === "" ? entries.slice(0, -1) : entries;
}

function columnOf(row: string, separator: string, x: number): number {
  if (separator === "") return x;
  if (separator === " ") return [...row.matchAll(/\S+/g)][x].index;
  return row.split(separator, x).reduce((column, entry) => column + entry.length + 1, 0);
}

/** Up to three lines of two numbers each: the width and height, then the start's x and y, then the goal's. */
function readMatrixHeader(source: MazeText, separator: string): Cell[] {
  const { rows } = source;
  const cols = split(rows[rows.length - 1], separator).length;
  const pairs: Cell[] = [];
  for (const row of rows.slice(0, Math.min(3, rows.length - 1))) {
    const pair = row.match(/^\s*(\d+)(?:\s*[,;]\s*|\s+)(\d+)[\s,;]*$/);
    if (!pair || (cols <= 2 && separator !== "")) break;
    pairs.push([Number(pair[1]), Number(pair[2])]);
  }
  if (pairs.length === 0) return pairs;
  const [size] = pairs;
  const height = rows.filter(Boolean).length - pairs.length;
  const isSize = String(size) === `${cols},${height}` || (pairs.length === 1 && String(size) === `${height},${cols}`);
  if (isSize && pairs.length !== 2) return pairs;
  return source.refuse(
    0,
    0,
    `this header is not the matrix's width and height (${cols} ${height}), perhaps with a line each for the start and the goal. Remove it, and give start and goal.`,
  );
}
