import { movesOption, requireMoves } from "../../shared/checking/options.ts";
import { checkCeiling } from "../../shared/errors.ts";
import { puzzleCheckHelp } from "../../shared/help/check.ts";
import { puzzleHelp } from "../../shared/help/puzzle.ts";
import { type Checked, readOptions } from "../../shared/options/read.ts";
import { WHOLE_BOARD_BUDGET } from "../../shared/puzzle/beam/index.ts";
import { checkPuzzle } from "../../shared/puzzle/check.ts";
import { buildPuzzle } from "../../shared/puzzle/generate.ts";
import { goalOption, puzzleOptions } from "../../shared/puzzle/options.ts";
import type { Puzzle } from "../../shared/puzzle/puzzle.ts";
import { readPuzzle } from "../../shared/puzzle/reading/parse.ts";
import { checkTraced, type PuzzleAnswer, searchPuzzle, solveOptions } from "../../shared/puzzle/solving/solve.ts";
import { chooseStrategy, type Strategy } from "../../shared/puzzle/solving/strategy.ts";
import { type PictureOptions, puzzleFormats } from "../../shared/puzzle/writers.ts";
import { API_STEPS } from "../limits/allowance.ts";
import type { Ceilings } from "../limits/ceilings.ts";
import type { ApiRequest, Endpoint, PreparedRequest } from "./endpoint.ts";

/** The most tiles in the states of a trace that fit an isolate's memory beside the search. */
export const MOST_TRACED_TILES = 1_000_000;

const files = Object.entries(puzzleFormats).map(
  ([extension, format]): Endpoint<typeof puzzleOptions> => ({
    method: "GET",
    path: `/v1/puzzle.${extension}`,
    summary: `Get a puzzle as ${format.about}`,
    options: { ...puzzleOptions, ...format.options },
    help: puzzleHelp,
    mediaType: format.mediaType,
    immutable: extension === "json",
    prepare(request) {
      const puzzle = puzzleOf(request);
      return {
        seeded: isSeeded(puzzle),
        run: () => format.write(puzzle, request.options as typeof request.options & PictureOptions),
      };
    },
  }),
);

const solution = { path: "/v1/puzzle/solution", help: puzzleHelp, mediaType: "application/json" };

const solveGenerated: Endpoint<typeof puzzleOptions & typeof solveOptions> = {
  ...solution,
  method: "GET",
  summary: "Solve a generated or given puzzle",
  options: { ...puzzleOptions, ...solveOptions },
  prepare: (request) => prepareSearch(puzzleOf(request), request),
};

const solveFile: Endpoint<typeof goalOption & typeof solveOptions> = {
  ...solution,
  method: "POST",
  summary: "Solve the puzzle file in the body",
  options: { ...goalOption, ...solveOptions },
  prepare: (request) => prepareSearch(readPuzzle(new TextDecoder().decode(request.body), request.options), request),
};

const check = {
  path: "/v1/puzzle/check",
  help: { ...puzzleHelp, ...puzzleCheckHelp },
  required: ["moves"],
  mediaType: "application/json",
};

const checkGenerated: Endpoint<typeof puzzleOptions & typeof movesOption> = {
  ...check,
  method: "GET",
  summary: "Check an answer to a generated or given puzzle",
  options: { ...puzzleOptions, ...movesOption },
  prepare: (request) => prepareCheck(puzzleOf(request), request),
};

const checkFile: Endpoint<typeof goalOption & typeof movesOption> = {
  ...check,
  method: "POST",
  summary: "Check an answer to the puzzle file in the body",
  options: { ...goalOption, ...movesOption },
  prepare: (request) => prepareCheck(readPuzzle(new TextDecoder().decode(request.body), request.options), request),
};

/** Each move of a shuffle makes a state, so `shuffle` has the same ceiling as a search. */
export function puzzleOf({
  options,
  ceilings,
  work,
}: Pick<ApiRequest<typeof puzzleOptions>, "options" | "ceilings" | "work">): Puzzle {
  if (options.goalDistance !== undefined) work.spend(API_STEPS.drawBoard);
  checkCeiling({ option: "shuffle" }, options.shuffle, ceilings.expanded);
  return buildPuzzle(options);
}

export function isSeeded(puzzle: Puzzle): boolean {
  return puzzle.options?.seed !== undefined;
}

/** A client may lower the budget of a search, but cannot raise it past what the server has room and time for. */
function strategyWithin(puzzle: Puzzle, options: Checked<typeof solveOptions>, ceilings: Ceilings): Strategy {
  const strategy = chooseStrategy(puzzle, options);
  const ceiling = Math.min(strategy.safeBudget, ceilings.expanded);
  checkCeiling("The board's rows × cols", puzzle.tiles.length, ceilings.places, "for a search");
  checkCeiling({ option: "maxExpanded" }, options.maxExpanded, ceiling, "for this search and board");
  checkTraced(options.trace, puzzle.tiles.length, MOST_TRACED_TILES);
  return {
    ...strategy,
    maxExpanded: Math.min(strategy.maxExpanded, ceiling),
    // If the ceiling is too low for auto's fallback, only its exact search runs.
    fallsBack: strategy.fallsBack && ceilings.expanded >= WHOLE_BOARD_BUDGET,
  };
}

function prepareSearch(puzzle: Puzzle, { options, ceilings, work }: ApiRequest<typeof solveOptions>): PreparedRequest {
  const within = strategyWithin(puzzle, options, ceilings);
  return {
    seeded: isSeeded(puzzle),
    async run() {
      work.spend(API_STEPS.largeTask);
      return JSON.stringify(await searchPuzzle(puzzle, within, options));
    },
  };
}

/** A board too large for a search on this server is still checked, with no `best`. */
function prepareCheck(puzzle: Puzzle, { options, ceilings, work }: ApiRequest<typeof movesOption>): PreparedRequest {
  const moves = requireMoves(options);
  const solve = async (): Promise<PuzzleAnswer | undefined> => {
    if (puzzle.tiles.length > ceilings.places) return undefined;
    work.spend(API_STEPS.largeTask);
    return searchPuzzle(puzzle, strategyWithin(puzzle, readOptions(solveOptions), ceilings), {});
  };
  return { seeded: isSeeded(puzzle), run: async () => JSON.stringify(await checkPuzzle(puzzle, moves, solve)) };
}

export const puzzleEndpoints: Endpoint[] = [...files, solveGenerated, solveFile, checkGenerated, checkFile];
