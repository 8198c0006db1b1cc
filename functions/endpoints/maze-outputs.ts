import {
  type MazeFormat,
  mazeFormats,
  optionsOf,
  refuseIdleSearch,
  solutionToDraw,
} from "../../shared/export/formats.ts";
import { mazeReports } from "../../shared/export/reports.ts";
import { sheetHelp } from "../../shared/help/print.ts";
import { jsonPieces, LazyList } from "../../shared/json-pieces.ts";
import type { CheckedPictureOptions } from "../../shared/maze/drawing/options.ts";
import { drawMaze } from "../../shared/maze/drawing/picture.ts";
import type { MazeData } from "../../shared/maze/model/data.ts";
import { type CheckedSearchOptions, mazeSearchOptions } from "../../shared/maze/solving/options.ts";
import { findPath } from "../../shared/maze/solving/solve.ts";
import { describeAnswer } from "../../shared/search/answer.ts";
import { Problem } from "../http/problems.ts";
import type { Contents } from "../http/streaming.ts";
import type { Call, Route } from "./endpoint.ts";

/** What keeps a search with costs and `maxDepth`, and a maze's geometry, within an isolate's memory. */
export const MEMORY_LIMITS = { mostNodes: 550_000, mostCells: 40_000 };

/** Something to make of a maze, wherever the maze comes from. An option that it names is its own, and not the maze's. */
export interface Product extends Pick<Route, "path" | "options" | "mediaType" | "immutable"> {
  /** With `maze` for the words that say which maze. */
  summary(maze: string): string;
  help?: Route["help"];
  isRaster?: boolean;
  make(maze: MazeData, call: Call): Contents | Promise<Contents>;
  /** Refuses what `make` would, where `make` itself is too dear for a miniature or would judge its solution. */
  rehearse?(miniature: MazeData, call: Call): unknown;
}

const files = Object.entries(mazeFormats).map(
  ([extension, format]): Product => ({
    path: `/v1/maze.${extension}`,
    summary: (maze) => `Get ${maze} as ${format.about}`,
    options: optionsOf(format),
    help: sheetHelp,
    mediaType: format.mediaType,
    immutable: extension === "json",
    isRaster: format.isRaster,
    make: (maze, call) => draw(maze, format, call),
    rehearse(miniature, { options, given }) {
      refuseIdleSearch(given, options);
      solutionToDraw(miniature, options);
      const unsolved = { ...options, solution: false };
      // A picture refuses the same options before it has pixels.
      return format.isRaster
        ? drawMaze(miniature, unsolved as CheckedPictureOptions)
        : format.write(miniature, unsolved);
    },
  }),
);

const solution: Product = {
  path: "/v1/maze/solution",
  summary: (maze) => `Solve ${maze}`,
  options: mazeSearchOptions,
  mediaType: "application/json",
  make(maze, { options }) {
    const result = findPath(maze, { ...(options as CheckedSearchOptions), ...MEMORY_LIMITS });
    return jsonPieces(result.toAnswerWith((cells) => LazyList.of(cells, (cell) => maze.grid.placeOf(cell))));
  },
};

const reports = Object.entries(mazeReports).map(
  ([name, { about, make, stream, ...report }]): Product => ({
    ...report,
    path: `/v1/maze/${name}`,
    summary: (maze) => `Get ${about} of ${maze}`,
    mediaType: "application/json",
    make: (maze, { options }) =>
      stream?.(maze, { ...options, ...MEMORY_LIMITS }) ?? JSON.stringify(make(maze, options)),
  }),
);

function draw(maze: MazeData, format: MazeFormat, { options, given }: Call): Contents | Promise<Contents> {
  refuseIdleSearch(given, options);
  const result = solutionToDraw(maze, { ...options, ...MEMORY_LIMITS });
  if (result && !result.cells) {
    const answer = result.toAnswer();
    throw new Problem(422, describeAnswer(answer, options), { members: { answer } });
  }
  return (format.stream ?? format.write)(maze, { ...options, solution: result ?? false });
}

export const products: Product[] = [...files, solution, ...reports];
