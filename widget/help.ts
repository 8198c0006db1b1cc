// For the element manifest and the site. No element imports it.
import { mazeHelp } from "../shared/help/maze.ts";
import { puzzleHelp } from "../shared/help/puzzle.ts";
import type { Help } from "../shared/options/read.ts";
import type { widgetOptions as mazeOptions } from "./maze/options.ts";
import type { widgetOptions as puzzleOptions } from "./puzzle/options.ts";

const readonly = "Show a picture only.";

export const mazeWidgetHelp: Help<typeof mazeOptions> = {
  ...mazeHelp,
  src: "The URL of a maze file or an API route, shown instead.",
  readonly,
  replay: "Animate the making of the maze, or the search of it.",
};

export const puzzleWidgetHelp: Help<typeof puzzleOptions> = {
  ...puzzleHelp,
  src: "The URL of a puzzle file or an API route, shown instead.",
  readonly,
  solution: "Start with the solution open.",
};
