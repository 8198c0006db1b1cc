import type { stlOptions } from "../export/solid/stl.ts";
import { OUTLINE_NAMES } from "../maze/building/masks/options.ts";
import type { pictureOptions } from "../maze/drawing/options.ts";
import type { textOptions } from "../maze/drawing/text.ts";
import { DEFAULT_SIZE, type mazeOptions } from "../maze/options.ts";
import type { parseOptions } from "../maze/reading/options.ts";
import type { mazeSearchOptions } from "../maze/solving/options.ts";
import type { Help } from "../options/read.ts";
import { list } from "../words.ts";
import { commonHelp } from "./common.ts";

export const mazeHelp: Help<
  typeof mazeOptions &
    typeof parseOptions &
    typeof mazeSearchOptions &
    typeof pictureOptions &
    typeof textOptions &
    typeof stlOptions
> = {
  ...commonHelp,
  start: "Where the way begins. Default: the first cell, or a file's own start.",
  goal: "Where it may end. Default: the last cell, or a file's own goals.",
  algo: "The algorithm that carves the maze.",
  rows: `Height in cells, or a circle's rings. Default: cols, or ${DEFAULT_SIZE}.`,
  cols: `Width in cells. Default: rows, or ${DEFAULT_SIZE}.`,
  size: "Sets both rows and cols, or a mask's longer side.",
  shape: "The shape of the cells.",
  mask: `The maze's outline. rows, cols or size scales it. Built in: ${list(OUTLINE_NAMES.toSorted(), "and")}.`,
  maskText: "A word in letters and digits, as the outline.",
  smooth: "With a mask, in square or hex cells: the outer wall is the outline's own curve.",
  reveal: "With a mask, in square cells: hide it in a full rectangle, as a picture that the solution paints.",
  islands: "For a mask in several regions: refuse it, keep the largest, or join them.",
  pick: "The cell that growing-tree goes on from.",
  braid: "The share of dead ends opened into loops.",
  weave: "For square cells: how much passages cross under each other.",
  wrap: "For square cells: the edges whose passages lead to the opposite edge.",
  rooms: "For square cells: at most this many open rectangles.",
  roomSize: "A room's longest side, in cells.",
  bias: "For square cells: how far passages lean to vertical (-1) or horizontal (1).",
  straightness: "How much the walk that carves prefers to go straight on.",
  sparse: "The share removed of the cells that lead nowhere, dead ends first.",
  difficulty:
    "The lowest, median or highest score among 15 mazes, between their ends. expert is hard with many more traps.",
  ends: "Where the start and the goal are: the first and last cell, the farthest two of all or of the outline, opposite sides, the outline and the middle, or any two.",
  goalDistance: "The goal is a cell this many moves from the start, chosen by the seed.",
  walls: "For a file that is ambiguous: what its walls are. All else but marks is then floor.",
  terrain: "For a file: kinds of floor with their costs, as ~:5,^:10, or numbers if its entries are the costs.",
  search: "Order by g + h (astar), g (uniform) or h (greedy), or go breadth first (bfs) or depth first (dfs).",
  partial: "If there is no solution, give the way that came closest to a goal.",
  heuristic:
    "h: the cost to the nearest goal if there were no walls. euclidean is for square cells. Default: manhattan, or with diagonal octile.",
  diagonal: "In square cells, also move diagonally, where both ways round the corner are open.",
  cutCorners: "With diagonal: one open way round the corner is enough.",
  diagonalCost: "With diagonal: what multiplies the cost of a diagonal move.",
  blocked: "Cells that may not be entered or passed.",
  solution: "Draw the way from the start to the goal.",
  cellSize: "A cell's width in pixels. In stl and dxf it is in millimetres, and 10 by default.",
  wallWidth: "A wall's width, likewise. Default: a tenth of cellSize, and in stl and dxf a fifth.",
  wallHeight: "For stl: the height of the walls above the base, in millimetres.",
  baseHeight: "For stl: the thickness of the base, in millimetres. 0 leaves it out.",
  wallColor: "The colour of the walls.",
  backgroundColor: "The colour behind the maze.",
  solutionColor: "The colour of the way.",
  shade: "Colour the cells by their distance from the start.",
  alt: "The text alternative. Default: a description of the maze.",
  style: "The characters to draw with.",
};
