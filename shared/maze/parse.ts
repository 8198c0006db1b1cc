import { badFile } from "../errors.ts";
import { checkEncoding, parseJson } from "../files.ts";
import { type Checked, readOptions, refuseGiven } from "../options/read.ts";
import { type Ceiling, LIBRARY_CEILING } from "./ceiling.ts";
import type { MazeData } from "./data.ts";
import { Maze } from "./maze.ts";
import { readBlocks } from "./readers/blocks.ts";
import { JSON_START } from "./readers/heading.ts";
import { readers } from "./readers/index.ts";
import { readArray } from "./readers/matrix.ts";
import { type ParseMazeOptions, parseOptions } from "./readers/options.ts";
import type { ReadSettings } from "./readers/reader.ts";
import { Sheet } from "./readers/sheet.ts";
import type { StoredMaze } from "./stored.ts";
import { readStoredMaze } from "./stored.ts";

/**
 * Reads a maze from the text of a file in any layout that we know. JSON may be already parsed.
 *
 * @example
 * const maze = parseMaze("#####\n#S G#\n#####");
 */
export function parseMaze(file: string | Maze | StoredMaze | readonly unknown[], options?: ParseMazeOptions): Maze {
  return new Maze(readMaze(file, readOptions(parseOptions, options), LIBRARY_CEILING));
}

export function readMaze(file: unknown, { walls }: Checked<typeof parseOptions>, ceiling: Ceiling): MazeData {
  const settings = { ceiling, walls: walls && new Set(walls) };
  return typeof file === "string" ? readText(file, settings) : readParsed(file, settings);
}

function readText(file: string, settings: ReadSettings): MazeData {
  checkEncoding(file);
  const sheet = new Sheet(file, settings.walls);
  if (JSON_START.test(sheet.rows[0])) return readParsed(parseJson(sheet.rows.join("\n"), "maze"), settings);
  return readDrawing(sheet, settings);
}

function readDrawing(sheet: Sheet, settings: ReadSettings): MazeData {
  const reader = readers.find((each) => each.recognises(sheet, settings));
  return reader ? reader.read(sheet, settings) : readBlocks(sheet, settings);
}

function readParsed(value: unknown, settings: ReadSettings): MazeData {
  if (Array.isArray(value)) {
    const isLines = value.every((row) => typeof row === "string");
    return isLines ? readDrawing(new Sheet(value.join("\n"), settings.walls), settings) : readArray(value, settings);
  }
  if ((value as { type?: unknown } | undefined)?.type === "map") {
    throw badFile("This is a Tiled map, which is written but not read. Use the maze's JSON or text.");
  }
  refuseGiven({ walls: settings.walls && [...settings.walls] }, "with a stored form, which is not ambiguous");
  return readStoredMaze(
    typeof (value as Maze | undefined)?.toJSON === "function" ? (value as Maze).toJSON() : value,
    settings.ceiling,
  );
}
