// Drawings of blocks that have a separator between each two cells, as a spreadsheet or a print loop writes them.
import { ambiguousFile } from "../../../errors.ts";
import type { ReadSettings } from "../settings.ts";
import { BLOCK_WALLS, countCharacters, isMark } from "../text/characters.ts";
import type { MazeText } from "../text/maze-text.ts";

/** Rows with one character for each cell, and where each cell is in the `MazeText`. */
export interface CellRows {
  rows: readonly string[];
  /** For each row, its index in the `MazeText`. */
  lines: readonly number[];
  columnOf(y: number, x: number): number;
}

/** Removes the separators. Returns undefined if the drawing has none. */
export function withoutSeparators(source: MazeText, settings: ReadSettings): CellRows | undefined {
  const lines = [...source.rows.keys()].filter((y) => source.rows[y] !== "");
  return splitAtPunctuation(source, lines, settings) ?? splitAtSpaces(source, lines, settings);
}

/** Commas, semicolons or tabs. An entry that is empty or a space is floor. */
function splitAtPunctuation(source: MazeText, lines: number[], settings: ReadSettings): CellRows | undefined {
  const written = lines.map((y) => source.rows[y]);
  const separator = [...",;\t"].find((each) => !settings.named?.has(each) && written[0].includes(each));
  if (!separator) return undefined;
  let rows: string[] = [];
  for (const row of written) {
    const cells = row.split(separator).map((entry) => entry.replaceAll('"', "").trim() || " ");
    if (cells.some((cell) => countCharacters(cell) > 1)) return undefined;
    rows.push(cells.join(""));
  }
  const trimmed = rows.map((row) => row.trimEnd());
  const hasEmptyCells = trimmed.some(
    (row) => row.includes(" ") || countCharacters(row) !== countCharacters(trimmed[0]),
  );
  // A separator at the end of each row adds no column, unless the floor is empty cells and the maze is open on that side.
  const openOnTheRight = rows.filter((row) => !isWall([...row].at(-2) ?? " ", settings)).length > 1;
  if (!hasEmptyCells || (!openOnTheRight && rows.every((row) => row.endsWith(" ")))) rows = trimmed;
  const columnOf = (y: number, x: number): number => {
    const entries = written[y].split(separator);
    const before = entries.slice(0, x).reduce((column, entry) => column + entry.length + 1, 0);
    return before + Math.max(0, entries[x].search(/[^\s"]/));
  };
  // Tabs at the end of a line have been trimmed, with the empty cells between them.
  if (separator !== "\t" || rows.some((row) => row.includes("."))) checkLengths(source, lines, rows);
  if (hasEmptyCells && source.rowOfEmptyCells) {
    const fault = "this row is empty, and may be floor or nothing. Write . for its floor, or remove it.";
    throw ambiguousFile(fault, undefined, source.rowOfEmptyCells);
  }
  return { rows, lines, columnOf };
}

/** Spaces are separators if every second character is one, and the floor has its own character. */
function splitAtSpaces(source: MazeText, lines: number[], settings: ReadSettings): CellRows | undefined {
  const written = lines.map((y) => source.rows[y]);
  if (written.length < 2 || written.every((row) => countCharacters(row) < 3)) return undefined;
  if (!settings.named?.has("|") && written.every((row) => isAlternating(row, "|"))) {
    source.refuse(0, 1, '"|" may be a wall, or only part the cells. Put a comma, a space or nothing between them.');
  }
  if (settings.named?.has(" ") || !written.every((row) => isAlternating(row, " "))) return undefined;
  const rows = written.map((row) => row.replaceAll(" ", ""));
  if (!rows.some((row) => [...row].some((cell) => !isMark(cell) && !isWall(cell, settings)))) return undefined;
  checkLengths(source, lines, rows);
  return { rows, lines, columnOf: (y, x) => [...written[y].matchAll(/\S/gu)][x].index };
}

function isWall(cell: string, { walls, terrain }: ReadSettings): boolean {
  return walls ? walls.has(cell) : BLOCK_WALLS.includes(cell) && !terrain?.costOf(cell);
}

function checkLengths(source: MazeText, lines: readonly number[], rows: readonly string[]): void {
  const lengths = rows.map(countCharacters);
  const y = lengths.findIndex((length) => length !== lengths[0]);
  if (y >= 0) source.refuse(lines[y], 0, `this row has ${lengths[y]} cells, and the first has ${lengths[0]}.`);
}

/** Whether every second character is the separator, and no other is. */
function isAlternating(row: string, separator: string): boolean {
  let x = 0;
  for (const character of row) if ((character === separator) !== (x++ % 2 === 1)) return false;
  return true;
}
