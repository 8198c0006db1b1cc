import type { Maze } from "../../shared/maze/model/maze.ts";
import { mazeOptions } from "../../shared/maze/options.ts";
import { mazeSearchOptions } from "../../shared/maze/solving/options.ts";
import { linkTo } from "../common/api.ts";
import type { Query } from "../common/query.ts";
import { without } from "../common/values.ts";
import { LONGEST_PACKED, packMaze } from "../study/maze/link.ts";
import { STUDY_CEILING } from "./ceilings.ts";

const packed = new WeakMap<Maze, string>();

/** The URL of this maze and its search on the study page, unless the maze is too large for that page or for a link. */
export function studyLink(query: Query, maze: Maze): string | undefined {
  const { rows, cols } = maze;
  if (rows * cols > STUDY_CEILING.cells || Math.max(rows, cols) > STUDY_CEILING.side) return undefined;
  const search = without(query.of(mazeSearchOptions), ["partial"]);
  if (!query.file) return linkTo("/study", { ...query.of(mazeOptions), ...search });
  const drawn = packed.get(maze) ?? packMaze(maze);
  packed.set(maze, drawn);
  return drawn.length > LONGEST_PACKED ? undefined : linkTo("/study", { drawn, ...search });
}
