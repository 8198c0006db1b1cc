import { InputError } from "../../errors.ts";
import { quote } from "../../words.ts";
import { type Ceiling, LIBRARY_CEILING } from "./ceiling.ts";
import type { MazeData } from "./data.ts";
import { heldData, type Maze } from "./maze.ts";
import { readStoredMaze } from "./read-stored.ts";
import type { StoredMaze } from "./stored.ts";

/** The internal form of a maze that a user passed in. A stored form is validated, as is a maze from another copy of the library. */
export function dataOf(maze: Maze | StoredMaze, ceiling: Ceiling = LIBRARY_CEILING): MazeData {
  const given = maze as Partial<Maze> | null | undefined;
  const data = heldData(given);
  if (data) return data;
  const stored = typeof given?.toJSON === "function" ? given.toJSON() : given;
  if (typeof stored === "object" && stored !== null && "version" in stored) return readStoredMaze(stored, ceiling);
  throw new InputError(
    `maze must come from generateMaze or parseMaze, or be a stored form, and ${quote(maze)} is neither.`,
  );
}
