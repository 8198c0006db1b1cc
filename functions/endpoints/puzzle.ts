import { checkCeiling } from "../../shared/errors.ts";
import { puzzleHelp } from "../../shared/help/puzzle.ts";
import { WHOLE_BOARD_BUDGET } from "../../shared/puzzle/beam/index.ts";
import { buildPuzzle } from "../../shared/puzzle/generate.ts";
import { goalOption, puzzleOptions } from "../../shared/puzzle/options.ts";
import type { Puzzle } from "../../shared/puzzle/puzzle.ts";
import { readPuzzle } from "../../shared/puzzle/reading/parse.ts";
import { checkTraced, searchPuzzle, solveOptions } from "../../shared/puzzle/solving/solve.ts";
import { chooseStrategy } from "../../shared/puzzle/solving/strategy.ts";
import { type PictureOptions, puzzleFormats } from "../../shared/puzzle/writers.ts";
import { API_STEPS } from "../limits/allowance.ts";
import type { ApiRequest, Endpoint, PreparedRequest } from "./endpoint.ts";

/** The most tiles in the states of a trace that fit an isolate's memory beside the search. */
const MOST_TRACED_TILES = 1_000_000;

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
function prepareSearch(puzzle: Puzzle, { options, ceilings, work }: ApiRequest<typeof solveOptions>): PreparedRequest {
  const strategy = chooseStrategy(puzzle, options);
  const ceiling = Math.min(strategy.safeBudget, ceilings.expanded);
  checkCeiling("The board's rows × cols", puzzle.tiles.length, ceilings.places, "for a search");
  checkCeiling({ option: "maxExpanded" }, options.maxExpanded, ceiling, "for this search and board");
  checkTraced(options.trace, puzzle.tiles.length, MOST_TRACED_TILES);
  const within = {
    ...strategy,
    maxExpanded: Math.min(strategy.maxExpanded, ceiling),
    // If the ceiling is too low for auto's fallback, only its exact search runs.
    fallsBack: strategy.fallsBack && ceilings.expanded >= WHOLE_BOARD_BUDGET,
  };
  return {
    seeded: isSeeded(puzzle),
    async run() {
      work.spend(API_STEPS.largeTask);
      return JSON.stringify(await searchPuzzle(puzzle, within, options));
    },
  };
}

export const puzzleEndpoints: Endpoint[] = [...files, solveGenerated, solveFile];
