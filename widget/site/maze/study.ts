import { InputError } from "../../../shared/input-error.ts";
import { withEnds } from "../../../shared/maze/ends.ts";
import { buildMaze } from "../../../shared/maze/generate.ts";
import type { Maze } from "../../../shared/maze/maze.ts";
import { type Measures, measureMaze } from "../../../shared/maze/measure.ts";
import { endOptions, mazeOptions } from "../../../shared/maze/options.ts";
import { readMaze } from "../../../shared/maze/parse.ts";
import { Plan } from "../../../shared/maze/plan.ts";
import { parseOptions } from "../../../shared/maze/readers/options.ts";
import { type MazeAnswer, mazeSearchOptions, searchMaze } from "../../../shared/maze/solve.ts";
import { readOptions } from "../../../shared/options/read.ts";
import { Memo } from "../../common/memo.ts";
import { attempt } from "../common/attempt.ts";
import type { Query } from "../common/query.ts";
import type { TextFile } from "../common/routes.ts";
import { PAGE_CEILING } from "./rules.ts";

export interface Study {
  maze: Maze;
  measures: Measures;
  /** A file may have no ends to search between. */
  answer: MazeAnswer | InputError;
}

const memo = new Memo();

/** Makes or reads the maze, measures it and searches it. Each is done again only when its options change. */
export function studyMaze(query: Query, file: TextFile | undefined): Study | InputError {
  const source = file ? query.of(parseOptions, endOptions) : query.of(mazeOptions);
  const maze = memo.of("maze", [file, JSON.stringify(source)], () =>
    attempt(() => (file ? readFile(file, query) : buildMaze(new Plan(source, PAGE_CEILING)))),
  );
  if (maze instanceof InputError) return maze;
  const search = query.of(mazeSearchOptions);
  return {
    maze,
    measures: memo.of("measures", [maze], () => measureMaze(maze)),
    answer: memo.of("answer", [maze, JSON.stringify(search)], () => attempt(() => searchMaze(maze, search))),
  };
}

function readFile({ text }: TextFile, query: Query): Maze {
  const maze = readMaze(text, query.of(parseOptions), PAGE_CEILING);
  return withEnds(maze, readOptions(endOptions, query.of(endOptions)));
}
