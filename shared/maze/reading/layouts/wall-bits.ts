// Files that give each cell as a number, in which a set bit is a wall: 1 up, 2 right, 4 down, 8 left.
import { ambiguousFile, badFile, type Place } from "../../../errors.ts";
import { splitLines } from "../../../files.ts";
import type { Size } from "../../../options/size.ts";
import { checkSize } from "../../model/ceiling.ts";
import type { Cell } from "../../model/cell.ts";
import type { MazeData } from "../../model/data.ts";
import { hasSide } from "../../model/sides.ts";
import { DOWN, LEFT, RIGHT, UP } from "../../model/topology/square.ts";
import { ThinWallDraft } from "../drafts.ts";
import { type ReadSettings, refuseWallsAndTerrain } from "../settings.ts";
import { isMark } from "../text/characters.ts";

type WallsAt = (x: number, y: number) => number;

/**
 * Reads a binary micromouse file, or returns undefined for other bytes. It has 16×16 or 32×32 cells, column by column
 * from the start at the bottom left. The goals are the four centre cells.
 */
export function readMicromouse(bytes: Uint8Array, settings: ReadSettings): MazeData | undefined {
  const side = Math.sqrt(bytes.length);
  if (side !== 16 && side !== 32) return undefined;
  const size = { rows: side, cols: side };
  const wallsAt: WallsAt = (x, y) => bytes[x * side + side - 1 - y] & 15;
  // Some programs keep flags in the upper bits. Text has no control characters, and its low bits would not agree.
  if (!bytes.every((byte) => byte < 16) && (bytes.every((byte) => byte >= 9) || findOneSidedWall(size, wallsAt)))
    return undefined;
  refuseWallsAndTerrain(settings, "a .maz file", ", which is not ambiguous");
  checkSize(size, settings.ceiling);
  const middle = [side / 2 - 1, side / 2];
  const goals = middle.flatMap((y) => middle.map((x): Cell => [x, y]));
  return toDraft(size, wallsAt, (x, y) => `Cell ${x},${y} of the .maz file`).toMaze({ start: [0, side - 1], goals });
}

const HEX_ROW = /^[\da-f]+$|^[\da-f]( [\da-f])+$/i;
const COORDINATES = /^\(?(\d+)(?:\s*[,;]\s*|\s+)(\d+)\)?$/;

/**
 * Reads rows with a hex digit for each cell, optionally followed by the start, the goal and a path. Returns undefined
 * for other text.
 */
export function readHexadecimal(file: string, settings: ReadSettings): MazeData | undefined {
  // A quick test first: the top row has walls, so it has a digit above 1.
  const mayBeTopRow = (line: string): boolean => /[2-9a-f]/i.test(line) && /^[\da-f ]+$/i.test(line.trim());
  if (!splitLines(file.slice(0, 10_000)).some(mayBeTopRow)) return undefined;
  const lines = splitLines(file)
    .map((text, index) => ({ text: text.trim(), line: index + 1 }))
    .filter(({ text }) => text);
  const isSizeLine = (index: number): boolean =>
    /^\d+ \d+$/.test(lines[index].text) && !lines[index + 1]?.text.includes(" ");
  const first = lines.findIndex(({ text }, index) => HEX_ROW.test(text) && !isSizeLine(index));
  if (first < 0) return undefined;
  // `0 1` is normally the start. It is a row only if the rows have two spaced digits too, and no blank line precedes
  // it.
  const isCoordinates = (index: number): boolean =>
    COORDINATES.test(lines[index].text) &&
    (lines[first].text[1] !== " " || lines[first].text.length > 3 || lines[index].line > lines[index - 1].line + 1);
  const after = lines.findIndex(({ text }, index) => index > first && (!HEX_ROW.test(text) || isCoordinates(index)));
  const grid = lines.slice(first, after < 0 ? undefined : after);
  const rows = grid.map(({ text }) => text.replaceAll(" ", ""));
  const endLines = after < 0 ? [] : lines.slice(after, after + 2).filter(({ text }) => COORDINATES.test(text));
  if (!rows.some((row) => /[2-9a-f]/i.test(row))) return undefined;

  const size = { rows: rows.length, cols: rows[0].length };
  const wallsAt: WallsAt = (x, y) => Number.parseInt(rows[y][x], 16);
  const uneven = rows.findIndex((row) => row.length !== size.cols);
  // Without start and goal lines, it counts as hex only if neighbouring cells agree on their walls.
  const agrees = size.rows > 1 && size.cols > 1 && uneven < 0 && !findOneSidedWall(size, wallsAt);
  const hasEnds = endLines.length === 2 && endLines.every(({ text }) => text.includes(","));
  const isAlone = first === 0 && after < 0;
  const mayBeMatrix = settings.walls || isTerrain(rows, settings);
  const isHexadecimal = mayBeMatrix ? agrees && hasEnds : hasEnds || (agrees && (isAlone || hasCorners(size, wallsAt)));
  if (!isHexadecimal) return undefined;
  refuseWallsAndTerrain(settings, "hex digits", ", which are not ambiguous");
  refuseSecondHexMaze(lines.slice(first + grid.length + endLines.length));
  const touching = [lines[first - 1], endLines.length > 0 ? undefined : lines[first + grid.length]].find(
    (each) =>
      each?.text.length === grid[0].text.length &&
      !/^\d+[ ,;x]\d+$/.test(each.text) &&
      (each.line === grid[0].line - 1 || each.line === grid[grid.length - 1].line + 1),
  );
  if (touching) {
    const fault =
      "this line is as wide as the maze of hex digits, and may be a row or a note. Mend the row, or put a blank line between the note and the maze.";
    throw ambiguousFile(fault, undefined, { line: touching.line, column: 1 });
  }
  if (endLines.length === 1) {
    throw badFile("this may be the start of the maze of hex digits, but no goal follows. Give both, or neither.", {
      line: endLines[0].line,
      column: 1,
    });
  }
  if (uneven >= 0) {
    const fault = `this row has ${rows[uneven].length} hex digits, and the first has ${size.cols}.`;
    throw badFile(fault, { line: grid[uneven].line, column: 1 });
  }
  const parted = grid.findIndex(({ line }, y) => y > 0 && line - grid[y - 1].line > grid[1].line - grid[0].line);
  if (parted >= 0) throw ambiguousFile(SECOND_MAZE, undefined, { line: grid[parted].line, column: 1 });
  checkSize(size, settings.ceiling);
  const draft = toDraft(size, wallsAt, (x, y) => ({ line: grid[y].line, column: x + 1 }));
  const [start, goal] = endLines.map(({ text, line }): Cell => {
    const [x, y] = (text.match(COORDINATES) as string[]).slice(1).map(Number);
    if (x < size.cols && y < size.rows) return [x, y];
    throw badFile(`${x},${y} is outside the ${size.cols}×${size.rows} maze of hex digits.`, { line, column: 1 });
  });
  return draft.toMaze(goal ? { start, goals: [goal] } : undefined);
}

/** Whether every digit is 0, 1, a mark or terrain, so that the rows could be a matrix. */
function isTerrain(rows: readonly string[], { terrain }: ReadSettings): boolean {
  if (!terrain) return false;
  const digits = new Set(["0", "1", ...terrain.symbols]);
  return rows.every((row) => [...row].every((digit) => digits.has(digit) || isMark(digit)));
}

const SECOND_MAZE = "a second maze of hex digits seems to begin here, and either may be meant. Keep one.";

/**
 * Throws if another maze follows. One line of hex digits may be a path or a seed, so it takes two rows, or a row and a
 * start.
 */
function refuseSecondHexMaze(rest: readonly { text: string; line: number }[]): void {
  const second = rest.find(({ text }, index) => {
    const next = rest[index + 1]?.text ?? "";
    if (!HEX_ROW.test(text) || COORDINATES.test(text) || /^e+$/i.test(text)) return false;
    return (HEX_ROW.test(next) && next.length === text.length) || COORDINATES.test(next);
  });
  if (second) throw ambiguousFile(SECOND_MAZE, undefined, { line: second.line, column: 1 });
}

/** Whether each corner cell has an outer wall, as it has even beside a gap. */
function hasCorners({ rows, cols }: Size, wallsAt: WallsAt): boolean {
  return [
    [0, 0, UP, LEFT],
    [cols - 1, 0, UP, RIGHT],
    [0, rows - 1, DOWN, LEFT],
    [cols - 1, rows - 1, DOWN, RIGHT],
  ].every(([x, y, ...sides]) => sides.some((side) => hasSide(wallsAt(x, y), side)));
}

/** The first cell that disagrees with the one above it or left of it about the wall between them. */
function findOneSidedWall({ rows, cols }: Size, wallsAt: WallsAt): Cell | undefined {
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < cols; x++) {
      const walls = wallsAt(x, y);
      if (x > 0 && hasSide(walls, LEFT) !== hasSide(wallsAt(x - 1, y), RIGHT)) return [x, y];
      if (y > 0 && hasSide(walls, UP) !== hasSide(wallsAt(x, y - 1), DOWN)) return [x, y];
    }
  }
  return undefined;
}

function toDraft(size: Size, wallsAt: WallsAt, where: (x: number, y: number) => Place): ThinWallDraft {
  const oneSided = findOneSidedWall(size, wallsAt);
  if (oneSided) {
    const fault =
      "this cell and the one above it or left of it disagree on whether a wall parts them. Mend one of the two.";
    throw ambiguousFile(fault, undefined, where(...oneSided));
  }
  const draft = new ThinWallDraft(size);
  for (let y = 0; y < size.rows; y++) {
    for (let x = 0; x < size.cols; x++) {
      const walls = wallsAt(x, y);
      if (!hasSide(walls, UP)) draft.openAbove(x, y);
      if (!hasSide(walls, DOWN)) draft.openAbove(x, y + 1);
      if (!hasSide(walls, LEFT)) draft.openLeftOf(x, y);
      if (!hasSide(walls, RIGHT)) draft.openLeftOf(x + 1, y);
    }
  }
  return draft;
}
