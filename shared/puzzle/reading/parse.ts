import { badFile, InputError, type Place } from "../../errors.ts";
import { checkFormat, parseJson, splitLines } from "../../files.ts";
import { type Checked, type Given, readOptions, readValue } from "../../options/read.ts";
import { list, quote } from "../../words.ts";
import { goalOption, sideLength } from "../options.ts";
import { goalTiles, type Puzzle, readStoredPuzzle, STORED_VERSION } from "../puzzle.ts";
import { readBoardArray, readBoardText, type Tiles } from "./tiles.ts";

export type ParsePuzzleOptions = Given<typeof goalOption>;

type TileArray = number[] | number[][];

/** What a file says. Unlike a puzzle, it may have no goal. */
type PuzzleFile = Tiles & Partial<Pick<Puzzle, "goal" | "options">>;

/** A list in brackets that is not JSON: it has a bare mark for the blank, spaces for commas, or an empty field. */
const LOOSE_LIST = /^\s*\[[^{"]*([_*xb–—]|[-.](?!\d)|\d\s+\d|,\s*[,\]]|\[\s*,)|^\s*\[\s*,/i;

/** The comment that `puzzleToText` writes. A spreadsheet may add quotes and separators after it. */
const GOAL_COMMENT = /# ?This puzzle is (?:un)?solvable with the goal ([^"#]*[^\s"#,;])/;

/**
 * Reads an n-puzzle file, JSON with the tiles as a list or as rows, or the stored form. JSON may be already parsed.
 * The goal is the option `goal`, or else the one that the file states, or else `snail`.
 *
 * @example
 * const puzzle = parsePuzzle("1 2 3\n4 5 6\n7 0 8", { goal: "blank-last" });
 */
export function parsePuzzle(
  file: string | Puzzle | TileArray | { tiles: TileArray },
  options?: ParsePuzzleOptions,
): Puzzle {
  return readPuzzle(file, readOptions(goalOption, options));
}

export function readPuzzle(file: unknown, { goal: given }: Checked<typeof goalOption>): Puzzle {
  const { goal: stated, options, ...board } = readPuzzleFile(file, { skipGoal: given !== undefined });
  const goal = goalTiles(board, given ?? stated);
  // With another goal, the stored options would no longer make this puzzle.
  return { version: STORED_VERSION, ...board, goal, ...(options && String(goal) === String(stated) && { options }) };
}

/** With `skipGoal`, a faulty goal is no reason to refuse a file, except in the stored form. */
export function readPuzzleFile(file: unknown, { skipGoal = false } = {}): PuzzleFile {
  const content = typeof file === "string" ? jsonOrText(file) : file;
  if (typeof content === "string") {
    const board = readBoardText(content);
    return skipGoal ? board : { ...board, ...readGoalComment(content, board) };
  }
  if (Array.isArray(content)) return readBoardArray(content);
  const fields: Record<string, unknown> = Object(content);
  const board = "version" in fields ? undefined : readBoardObject(fields);
  if (!board) return readStoredPuzzle(content);
  return skipGoal || fields.goal == null ? board : { ...board, goal: readGoal(fields.goal, board, "The goal") };
}

/** The parsed JSON of a file, which may be in a Markdown fence, or else its text. */
function jsonOrText(file: string): unknown {
  checkFormat(file, "A puzzle is read from text or JSON that lists its tiles.");
  const text = file
    .trim()
    .replace(/^(```|~~~).*|(```|~~~)$/g, "")
    .trim();
  return /^[[{]/.test(text) && !LOOSE_LIST.test(text) ? parseJson(text, "stored puzzle") : file;
}

function readGoalComment(text: string, board: Tiles): { goal: number[] } | undefined {
  for (const [index, content] of splitLines(text).entries()) {
    const goal = GOAL_COMMENT.exec(content.replace(/\s+/g, " "))?.[1];
    if (goal) return { goal: readGoal(goal, board, { line: index + 1 }) };
  }
  return undefined;
}

/** Reads an object with one list of tiles, under any name, and perhaps the board's size. */
function readBoardObject(fields: Record<string, unknown>): Tiles | undefined {
  const names = Object.keys(fields).filter((name) => name !== "goal" && Array.isArray(fields[name]));
  if (names.length > 1) {
    const lists = list(names.slice(0, 5).map(quote), "and");
    throw badFile(
      `The object has several lists, among them ${lists}. Keep the board as "tiles", and its goal as "goal".`,
    );
  }
  if (names.length === 0) return typeof fields.tiles === "string" ? readBoardText(fields.tiles) : undefined;
  const unread = Object.keys(fields).find((name) => /^(blank|empty|target)/i.test(name));
  if (unread) {
    throw badFile(`The object has ${quote(unread)}, which is not read. Write the blank as 0, and the goal as "goal".`);
  }
  const side = (...aliases: string[]): number | undefined => {
    const name = [...aliases, "size"].find((alias) => fields[alias] !== undefined);
    return name === undefined ? undefined : asFileError("The size", () => readValue(name, sideLength, fields[name]));
  };
  const [rows, cols] = [side("rows", "height"), side("cols", "columns", "width")];
  const board = readBoardArray(fields[names[0]] as unknown[], { rows, cols });
  if ((rows ?? board.rows) === board.rows && (cols ?? board.cols) === board.cols) return board;
  throw badFile(
    `The tiles have ${board.rows} rows and ${board.cols} columns, which is not the size that the object gives.`,
  );
}

/** A goal's name, or its tiles, which in JSON may be written in any way that a board may. */
function readGoal(goal: unknown, board: Tiles, where: Place): number[] {
  return asFileError(where, () => {
    const value = Array.isArray(goal) ? readBoardArray(goal, board).tiles : goal;
    return goalTiles(board, readValue("goal", goalOption.goal, value));
  });
}

/** Reports a bad value as a fault of the file, and not of an option that the user never gave. */
function asFileError<Value>(where: Place, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? badFile(error.message, where) : error;
  }
}
