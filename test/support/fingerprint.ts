import { createHash } from "node:crypto";
import { fillBook } from "../../shared/export/book/contents.ts";
import { bookOptions } from "../../shared/export/book/options.ts";
import { planBook } from "../../shared/export/book/plan.ts";
import { generateMaze } from "../../shared/index.ts";
import { Maze } from "../../shared/maze/model/maze.ts";
import { readOptions } from "../../shared/options/read.ts";
import { generatePuzzle } from "../../shared/puzzle/index.ts";

function wallsAndEnds(maze) {
  const { shape, sides, cells, start, goals } = maze.toJSON();
  return [shape, sides, cells, start, goals];
}

/** The part of each kind of thing that is frozen. A book's drawing is not, but its mazes are. */
const FROZEN = {
  maze: (options) => wallsAndEnds(generateMaze(options)),
  book(options) {
    const sections = fillBook(planBook(readOptions(bookOptions, options)));
    return sections.flatMap(({ mazes }) => mazes.map(({ maze }) => wallsAndEnds(new Maze(maze))));
  },
  puzzle(options) {
    const { rows, cols, tiles, goal } = generatePuzzle(options);
    return [rows, cols, tiles, goal];
  },
};

/** A hash of what a query's options give. */
export function fingerprint(kind, query) {
  const frozen = FROZEN[kind](Object.fromEntries(new URLSearchParams(query)));
  return createHash("sha256").update(JSON.stringify(frozen)).digest("hex").slice(0, 16);
}
