import { InputError } from "../../shared/errors.ts";
import { withEnds } from "../../shared/maze/data.ts";
import { buildMaze } from "../../shared/maze/generate.ts";
import { Maze } from "../../shared/maze/maze.ts";
import { type Measures, measureMaze } from "../../shared/maze/measure.ts";
import { endOptions, mazeOptions } from "../../shared/maze/options.ts";
import { readMaze } from "../../shared/maze/parse.ts";
import { layOut, planMaze } from "../../shared/maze/plan.ts";
import { parseOptions } from "../../shared/maze/readers/options.ts";
import { type MazeAnswer, mazeSearchOptions, solveMaze } from "../../shared/maze/solve.ts";
import { readOptions } from "../../shared/options/read.ts";
import { Memo } from "../../widget/common/memo.ts";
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
    attempt(() =>
      file
        ? readFile(file, query)
        : new Maze(buildMaze(layOut(planMaze(readOptions(mazeOptions, source), PAGE_CEILING)))),
    ),
  );
  if (maze instanceof InputError) return maze;
  const search = query.of(mazeSearchOptions);
  return {
    maze,
    measures: memo.of("measures", [maze], () => measureMaze(maze)),
    answer: memo.of("answer", [maze, JSON.stringify(search)], () => attempt(() => solveMaze(maze, search))),
  };
}

function readFile({ text }: TextFile, query: Query): Maze {
  const maze = readMaze(text, readOptions(parseOptions, query.of(parseOptions)), PAGE_CEILING);
  return new Maze(withEnds(maze, readOptions(endOptions, query.of(endOptions))));
}
