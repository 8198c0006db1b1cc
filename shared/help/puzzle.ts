import type { Help } from "../options/read.ts";
import { DEFAULT_SIZE, type puzzleOptions } from "../puzzle/options.ts";
import type { puzzleSearchOptions, statesOption } from "../puzzle/solving/strategy.ts";
import type { puzzlePictureOptions } from "../puzzle/writers.ts";
import { commonHelp } from "./common.ts";

export const puzzleHelp: Help<
  typeof puzzleOptions & typeof puzzleSearchOptions & typeof statesOption & typeof puzzlePictureOptions
> = {
  ...commonHelp,
  goal: "The board to reach. Default: the one that the file states, or snail.",
  rows: `Height in tiles. Default: cols, or ${DEFAULT_SIZE}.`,
  cols: `Width in tiles. Default: rows, or ${DEFAULT_SIZE}.`,
  size: "Sets both rows and cols.",
  shuffle: "Make the board by this many random moves from the goal.",
  goalDistance:
    "Draw a board whose shortest solution has exactly this many moves. Above nine places: up to 30, and up to 5×5.",
  unsolvable: "Draw an unsolvable board, for testing other solvers.",
  tiles: "A given board. It is square unless rows or cols says otherwise.",
  search: "auto runs an exact search as far as it has a chance, and then one that settles for a short answer.",
  heuristic: "pattern is for 3×3 and 4×4. Default: the strongest for the board, but manhattan when maxH is given.",
  states: "List every board of the solution with its g, h and f.",
  cellSize: "A tile's width in pixels.",
  alt: "The text alternative. Default: the tiles, row by row.",
};
