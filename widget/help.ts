// Help texts for the element manifest and the site. The elements do not load them.

import type { mazeWidgetOptions } from "../shared/elements/maze.ts";
import type { puzzleWidgetOptions } from "../shared/elements/puzzle.ts";
import { mazeHelp } from "../shared/help/maze.ts";
import { puzzleHelp } from "../shared/help/puzzle.ts";
import type { Help } from "../shared/options/read.ts";

const gameHelp = {
  readonly: "Show a picture only.",
  controls: "The buttons to show. Default: all.",
  timer: "Show the time since the first move.",
  remember: "Keep the game in the browser, and go on with it on the next visit.",
};

export const mazeWidgetHelp: Help<typeof mazeWidgetOptions> = {
  ...mazeHelp,
  src: "The URL of a maze file, a picture or an API route, shown instead.",
  ...gameHelp,
  run: "An arrow, a button or a swipe runs along the corridor to the next fork.",
  editable: "Let the visitor draw walls, blocks and mud, and move the ends.",
  replay: "Animate the making of the maze, or the search of it.",
  fog: "The player sees only this many moves ahead, and where they have been.",
  zoom: "With auto, the view closes in on the player where cells would be under 16 pixels.",
  startIcon: "The player: an icon's name, an emoji or a picture's URL. Default: a dot.",
  goalIcon: "The goal: an icon's name, an emoji or a picture's URL. Default: a star.",
};

export const puzzleWidgetHelp: Help<typeof puzzleWidgetOptions> = {
  ...puzzleHelp,
  src: "The URL of a puzzle file or an API route, shown instead.",
  ...gameHelp,
  solution: "Start with the solution open.",
  image: "The URL of a picture to cut into the tiles. The goal shows it whole.",
  numbers: "Show the tiles' numbers on the picture.",
};
