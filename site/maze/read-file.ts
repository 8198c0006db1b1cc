import { InputError } from "../../shared/errors.ts";
import type { MazeData } from "../../shared/maze/model/data.ts";
import { READABLE, readMaze } from "../../shared/maze/reading/parse.ts";

const READABLE_HERE =
  "Use a maze in text, CSV, JSON or a .maz file. The Solve page also takes a whole, undamaged PNG, JPEG, SVG, GIF or WebP.";

/** As `readMaze`, but a file of another kind is refused in words for a visitor, and not for a programmer. */
export function readMazeFile(...args: Parameters<typeof readMaze>): MazeData {
  try {
    return readMaze(...args);
  } catch (error) {
    if (error instanceof InputError && error.message.includes(READABLE))
      throw new InputError(error.message.replace(READABLE, READABLE_HERE));
    throw error;
  }
}
