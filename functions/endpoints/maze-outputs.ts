import { movesOption, requireMoves } from "../../shared/checking/options.ts";
import { checkCeiling } from "../../shared/errors.ts";
import {
  type FileContents,
  type MazeFormat,
  mazeFormats,
  optionsOf,
  refuseIdleSearch,
  solutionToDraw,
  withSolution,
} from "../../shared/export/formats.ts";
import { mazeReports } from "../../shared/export/reports.ts";
import { mazeCheckHelp } from "../../shared/help/check.ts";
import { sheetHelp } from "../../shared/help/print.ts";
import { jsonPieces, LazyList } from "../../shared/json-pieces.ts";
import type { Layout } from "../../shared/maze/building/plan.ts";
import { checkMaze } from "../../shared/maze/check.ts";
import type { Cell } from "../../shared/maze/model/cell.ts";
import type { MazeData } from "../../shared/maze/model/data.ts";
import { checkHeuristicFits } from "../../shared/maze/solving/heuristics.ts";
import { Movement } from "../../shared/maze/solving/movement.ts";
import {
  type CheckedMoveOptions,
  type CheckedSearchOptions,
  mazeAnswerOptions,
  mazeSearchOptions,
  moveOptions,
} from "../../shared/maze/solving/options.ts";
import { findPath } from "../../shared/maze/solving/solve.ts";
import { checkConflicts } from "../../shared/options/conflicts.ts";
import { describeAnswer } from "../../shared/search/answer.ts";
import { Problem } from "../http/replies.ts";
import type { ApiRequest, Endpoint } from "./endpoint.ts";

/** The most nodes in a search with costs and `maxDepth`, and the most cells in a geometry, that fit an isolate's memory. */
const MEMORY_LIMITS = { mostNodes: 550_000, mostCells: 40_000 };

/** A whole file, or the pieces of a text. */
type Output = FileContents | Iterable<string>;

/** A file, solution or report of a maze. If one of its options has the name of a maze option, the value goes to the output. */
export interface MazeOutput extends Pick<Endpoint, "path" | "options" | "required" | "mediaType" | "immutable"> {
  /** `maze` is a phrase such as "a generated maze". */
  summary(maze: string): string;
  help?: Endpoint["help"];
  isRaster?: boolean;
  make(maze: MazeData, request: ApiRequest): Output | Promise<Output>;
  /** Throws what `make` would throw for any maze on these cells, whatever its seed. */
  check?(layout: Layout, request: ApiRequest): void | Promise<void>;
}

const files = Object.entries(mazeFormats).map(
  ([extension, format]): MazeOutput => ({
    path: `/v1/maze.${extension}`,
    summary: (maze) => `Get ${maze} as ${format.about}`,
    options: optionsOf(format),
    help: sheetHelp,
    mediaType: format.mediaType,
    immutable: extension === "json",
    isRaster: format.isRaster,
    make: (maze, request) => draw(maze, format, request),
    check(layout, { options, given }) {
      refuseIdleSearch(given, options);
      if (options.solution || options.answers) checkSearch(layout, options);
      return format.check?.(layout.grid.topology, options);
    },
  }),
);

const solution: MazeOutput = {
  path: "/v1/maze/solution",
  summary: (maze) => `Solve ${maze}`,
  options: mazeAnswerOptions,
  mediaType: "application/json",
  check: (layout, { options }) => checkSearch(layout, options),
  make(maze, { options }) {
    const result = findPath(maze, { ...(options as CheckedSearchOptions), ...MEMORY_LIMITS });
    const answer = result.toAnswerWith((cells) => LazyList.of(cells, (cell) => maze.grid.placeOf(cell)));
    const { trace } = result.traced;
    return jsonPieces({ ...answer, trace: trace && LazyList.of(trace, (event) => event) });
  },
};

const verdict: MazeOutput = {
  path: "/v1/maze/check",
  summary: (maze) => `Check an answer to ${maze}`,
  options: { ...movesOption, ...moveOptions },
  required: ["moves"],
  help: mazeCheckHelp,
  mediaType: "application/json",
  check(layout, { options }) {
    requireMoves(options);
    checkMoves(layout, options);
  },
  make: (maze, { options }) => JSON.stringify(checkMaze(maze, requireMoves(options), options as CheckedMoveOptions)),
};

const reportChecks: Record<string, MazeOutput["check"]> = {
  distances(layout, { options }) {
    checkMoves(layout, options);
    for (const place of (options.start as Cell[] | undefined) ?? []) layout.grid.locate(place, "start");
  },
  geometry({ grid, options }) {
    // How many cells `sparse` leaves depends on the seed.
    if (!options.sparse) checkCeiling("The number of cells", grid.cellCount, MEMORY_LIMITS.mostCells, "for geometry");
  },
};

const reports = Object.entries(mazeReports).map(
  ([name, { about, make, stream, ...report }]): MazeOutput => ({
    ...report,
    path: `/v1/maze/${name}`,
    summary: (maze) => `Get ${about} of ${maze}`,
    mediaType: "application/json",
    check: reportChecks[name],
    make: (maze, { options }) =>
      stream?.(maze, { ...options, ...MEMORY_LIMITS }) ?? JSON.stringify(make(maze, options)),
  }),
);

function checkSearch(layout: Layout, options: ApiRequest["options"]): void {
  checkConflicts(mazeSearchOptions, options);
  checkHeuristicFits(options.heuristic, layout.grid);
  checkMoves(layout, options);
}

/** The constructor refuses diagonal moves that the shape lacks, and blocked cells outside the grid. */
function checkMoves({ grid }: Layout, options: ApiRequest["options"]): void {
  new Movement({ grid, open: grid.exits }, options);
}

function draw(maze: MazeData, format: MazeFormat, { options, given, work }: ApiRequest): Output | Promise<Output> {
  refuseIdleSearch(given, options);
  work.spend((format.stepsPerCell ?? 0) * maze.grid.cellCount);
  const result = solutionToDraw(maze, { ...options, ...MEMORY_LIMITS });
  if (result && !result.cells) {
    const answer = result.toAnswer();
    throw new Problem(422, describeAnswer(answer, options), { members: { answer } });
  }
  return (format.stream ?? format.write)(maze, withSolution(options, result));
}

export const mazeOutputs: MazeOutput[] = [...files, solution, verdict, ...reports];
