import { ambiguousFile, badFile, checkCeiling } from "../../errors.ts";
import { checkFormat, checkLines, parseJson } from "../../files.ts";
import { type Checked, readOptions } from "../../options/read.ts";
import { quote } from "../../words.ts";
import { type Ceiling, LIBRARY_CEILING } from "../model/ceiling.ts";
import type { MazeData } from "../model/data.ts";
import { Maze } from "../model/maze.ts";
import { readStoredMaze, type StoredMaze } from "../model/stored.ts";
import { readDrawing } from "./index.ts";
import { readArray } from "./matrix.ts";
import { type ParseMazeOptions, parseOptions } from "./options.ts";
import { type ReadSettings, refuseNamed, settingsFor } from "./settings.ts";
import { plainText, Sheet } from "./sheet.ts";
import { JSON_START, jsonIn } from "./surroundings.ts";
import { readHexadecimal, readMicromouse } from "./wall-bits.ts";

/** Six times what the tallest drawing has. The readers go over the lines many times before they know which are rows. */
const MOST_FILLED_LINES = 50_000;

const READABLE =
  "A maze is read from text, CSV, JSON or a .maz file, and by parseMazeImage, the API, the command line and the site from a computer-drawn PNG.";

/**
 * Reads a maze from the text or the bytes of a file, in any layout that we know. JSON may be already parsed.
 *
 * @example
 * const maze = parseMaze("#####\n#S G#\n#####");
 */
export function parseMaze(
  file: string | Uint8Array | ArrayBuffer | Maze | StoredMaze | readonly unknown[],
  options?: ParseMazeOptions,
): Maze {
  return new Maze(readMaze(file, readOptions(parseOptions, options), LIBRARY_CEILING));
}

export function readMaze(file: unknown, options: Checked<typeof parseOptions>, ceiling: Ceiling): MazeData {
  const settings = settingsFor(options, ceiling);
  if (typeof file === "string") return readText(file, settings);
  const bytes = file instanceof ArrayBuffer ? new Uint8Array(file) : file;
  if (!ArrayBuffer.isView(bytes)) return readParsed(file, settings);
  return (
    readMicromouse(bytes as Uint8Array, settings) ?? readText(new TextDecoder().decode(bytes as Uint8Array), settings)
  );
}

function readText(file: string, settings: ReadSettings): MazeData {
  checkFormat(file, READABLE);
  try {
    checkLines(file);
    checkHeight(file);
  } catch (error) {
    // A large maze in JSON has one long line, or a line for each cell.
    const json = jsonIn(file);
    if (json === undefined) throw error;
    return readParsed(parseJson(plainText(json), "stored maze"), settings);
  }
  const hexadecimal = readHexadecimal(file, settings);
  if (hexadecimal) return hexadecimal;
  const sheet = new Sheet(file, settings);
  if (JSON_START.test(sheet.rows[0])) return readParsed(parseJson(sheet.rows.join("\n"), "stored maze"), settings);
  return readDrawing(sheet, settings);
}

function checkHeight(file: string): void {
  if (file.length <= 2 * MOST_FILLED_LINES) return;
  let count = 0;
  for (const _ of file.matchAll(/\S.*/g)) count++;
  checkCeiling("The number of lines that are not blank", count, MOST_FILLED_LINES, "in a drawing");
}

function readParsed(value: unknown, settings: ReadSettings): MazeData {
  if (Array.isArray(value)) {
    if (!value.every((row) => typeof row === "string")) return readArray(value, settings);
    const drawing = value.join("\n");
    checkLines(drawing);
    return readDrawing(new Sheet(drawing, settings), settings);
  }
  const fields = value as { type?: unknown; tiles?: unknown; toJSON?: unknown } | undefined;
  if (fields?.type === "map") {
    throw badFile("This is a Tiled map, which is written but not read. Use the maze's JSON or text.");
  }
  const grid = onlyGridIn(value);
  if (grid) return readParsed(grid, settings);
  if (Array.isArray(fields?.tiles)) throw badFile("This is a sliding puzzle, and no maze.");
  refuseNamed(settings, "a stored form", ", which is not ambiguous");
  return readStoredMaze(typeof fields?.toJSON === "function" ? fields.toJSON() : value, settings.ceiling);
}

/** The list of rows in an object that has just one, such as `{ "maze": [[1, 0, 1]] }`, and is no stored form. */
function onlyGridIn(value: unknown): unknown[] | undefined {
  if (!value || typeof value !== "object" || "toJSON" in value) return undefined;
  if ("cells" in value && ("version" in value || "cols" in value)) return undefined;
  const isRow = (row: unknown): boolean => Array.isArray(row) || typeof row === "string";
  const grids = Object.entries(value).filter(([, each]) => Array.isArray(each) && each.length > 0 && each.every(isRow));
  if (grids.length === 0) return undefined;
  const end = Object.keys(value).find((key) =>
    /^(start|begin|entr|source|goal|end|exit|finish|target|dest)/i.test(key),
  );
  if (end) {
    const fault = `${quote(end)} may give x and y, or row and column. Remove the ends from it, and give start and goal.`;
    throw ambiguousFile(fault, undefined, "In the object");
  }
  if (grids.length === 1) return grids[0][1];
  const fault = `${quote(grids[0][0])} and ${quote(grids[1][0])} are both lists of rows, and either may be the maze. Keep one.`;
  throw ambiguousFile(fault, undefined, "In the object");
}
