import type { Ceiling } from "../ceiling.ts";
import type { MazeData } from "../data.ts";
import type { Sheet } from "./sheet.ts";

export interface ReadSettings {
  ceiling: Ceiling;
  /** The characters or matrix entries that are walls, if the user named them. */
  walls: Set<string> | undefined;
}

/** One layout of maze files. */
export interface Reader {
  /** A quick look, not a check: once a reader takes a file, whatever else is wrong with it is told in its terms. */
  recognises(sheet: Sheet, settings: ReadSettings): boolean;
  read(sheet: Sheet, settings: ReadSettings): MazeData;
}

export const NAME_THE_WALLS =
  "Name the walls with the option walls, and all else is floor; give the ends with start and goal.";
