// Reads a maze file of any format. Text goes through three steps:
//
//   text/      finds the rows of the drawing among titles, notes and labels
//   layouts/   the first layout that recognises the rows fills in a draft
//   drafts.ts  turns the draft into a maze, with the ends that end-finder.ts picks
import { ambiguousFile, badFile, checkCeiling, fieldsOf, InputError } from "../../errors.ts";
import { checkFormat, checkLines, parseJson } from "../../files.ts";
import { type Checked, readOptions } from "../../options/read.ts";
import { quote } from "../../words.ts";
import { type Ceiling, LIBRARY_CEILING } from "../model/ceiling.ts";
import type { MazeData } from "../model/data.ts";
import { Maze } from "../model/maze.ts";
import { readStoredMaze } from "../model/read-stored.ts";
import type { StoredMaze } from "../model/stored.ts";
import { blocks } from "./layouts/blocks.ts";
import { readArray } from "./layouts/matrix.ts";
import { matrixText } from "./layouts/matrix-text.ts";
import { movingAi } from "./layouts/moving-ai.ts";
import { posts } from "./layouts/posts.ts";
import { underscores } from "./layouts/underscores.ts";
import { readHexadecimal, readMicromouse } from "./layouts/wall-bits.ts";
import { type ParseMazeOptions, parseOptions } from "./options.ts";
import { type ReadSettings, refuseWallsAndTerrain, settingsFor } from "./settings.ts";
import { MazeText, plainText, type TextLayout } from "./text/maze-text.ts";
import { JSON_START, jsonIn } from "./text/surroundings.ts";

/** Six times the lines of the tallest maze. Finding the rows takes many passes, so longer files are refused first. */
const MAX_FILLED_LINES = 50_000;

/** In order of priority: the first layout that recognises a drawing reads it. */
const layouts: TextLayout[] = [movingAi, posts, underscores, matrixText, blocks];

export const READABLE =
  "A maze is read from text, CSV, JSON or a .maz file, and by parseMazeImage, the API, the command line, the element and the site from a PNG, JPEG, GIF or BMP.";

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
    // The line limits do not apply to JSON, where a large maze has one long line or a line for each cell.
    const json = jsonIn(file);
    if (json === undefined) throw error;
    return readParsed(parseJson(plainText(json), "stored maze"), settings);
  }
  const hexadecimal = readHexadecimal(file, settings);
  if (hexadecimal) return hexadecimal;
  const source = new MazeText(file, settings);
  if (JSON_START.test(source.rows[0])) return readParsed(parseJson(source.rows.join("\n"), "stored maze"), settings);
  return readDrawing(source, settings);
}

function checkHeight(file: string): void {
  if (file.length <= 2 * MAX_FILLED_LINES) return;
  let count = 0;
  for (const _ of file.matchAll(/\S.*/g)) count++;
  checkCeiling("The number of lines that are not blank", count, MAX_FILLED_LINES, "in a drawing");
}

function readParsed(value: unknown, settings: ReadSettings): MazeData {
  if (Array.isArray(value)) {
    if (!value.every((row) => typeof row === "string")) return readArray(value, settings);
    const drawing = value.join("\n");
    checkLines(drawing);
    return readDrawing(new MazeText(drawing, settings), settings);
  }
  const fields = value as { type?: unknown; tiles?: unknown; toJSON?: unknown } | undefined;
  if (fields?.type === "map") {
    throw badFile("This is a Tiled map, which is written but not read. Use the maze's JSON or text.");
  }
  const grid = onlyGridIn(value);
  if (grid) return readParsed(grid, settings);
  if (Array.isArray(fields?.tiles)) throw badFile("This is a sliding puzzle, and no maze.");
  refuseWallsAndTerrain(settings, "a stored form", ", which is not ambiguous");
  return readStoredMaze(typeof fields?.toJSON === "function" ? fields.toJSON() : value, settings.ceiling);
}

/** Finds the rows in an object such as `{ "maze": [[1, 0, 1]] }`. Returns undefined for a stored maze. */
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

function readDrawing(source: MazeText, settings: ReadSettings): MazeData {
  const layout = layouts.find((each) => each.recognises(source, settings));
  if (!layout) {
    return source.refuse(0, 0, "the file seems to be prose or code, and no drawing of a maze. Give the drawing alone.");
  }
  try {
    return layout.read(source, settings);
  } catch (error) {
    if (!(error instanceof InputError) || error.line === undefined) throw error;
    throw new InputError((spell) => `${error.spelled(spell)} The file seems to be ${layout.name}.`, fieldsOf(error));
  }
}
