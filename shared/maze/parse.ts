import { readOptions } from "../options/read.ts";
import { parseJson } from "../stored.ts";
import { type Ceiling, LIBRARY_CEILING } from "./ceiling.ts";
import { Maze, type StoredMaze } from "./maze.ts";
import { readStoredMaze } from "./readers/stored.ts";

export const parseOptions = {};

/** Reads a maze from its stored form, as text or already parsed. */
export function parseMaze(file: string | StoredMaze, options?: object): Maze {
  return readMaze(file, options, LIBRARY_CEILING);
}

export function readMaze(file: unknown, given: unknown, ceiling: Ceiling): Maze {
  readOptions(parseOptions, given);
  if (typeof file === "string") return readStoredMaze(parseJson(file.trim(), "maze"), ceiling);
  return readStoredMaze(file instanceof Maze ? file.toJSON() : file, ceiling);
}
