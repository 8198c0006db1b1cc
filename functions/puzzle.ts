import { checkCeiling } from "../shared/errors.ts";
import { puzzleHelp } from "../shared/help/puzzle.ts";
import { only, readOptions, readPart } from "../shared/options/read.ts";
import { STATES_FOR_WHOLE } from "../shared/puzzle/beam/index.ts";
import { puzzleFormats } from "../shared/puzzle/formats.ts";
import { generatePuzzle } from "../shared/puzzle/generate.ts";
import { goalOption, puzzleOptions } from "../shared/puzzle/options.ts";
import { parsePuzzle } from "../shared/puzzle/parse.ts";
import type { Puzzle } from "../shared/puzzle/puzzle.ts";
import { solvePuzzle } from "../shared/puzzle/solve.ts";
import { chooseStrategy, puzzleSearchOptions, statesOption } from "../shared/puzzle/strategy.ts";
import type { Call, Job, Route } from "./route.ts";

const files = Object.entries(puzzleFormats).map(
  ([extension, format]): Route => ({
    method: "GET",
    path: `/v1/puzzle.${extension}`,
    summary: `Get a puzzle as ${format.about}`,
    options: { ...puzzleOptions, ...format.options },
    help: puzzleHelp,
    mediaType: format.mediaType,
    immutable: extension === "json",
    prepare(call) {
      const puzzle = puzzleOf(call);
      return { seeded: isSeeded(puzzle), run: () => format.write(puzzle, only(format.options, call.given)) };
    },
  }),
);

const solveOptions = { ...puzzleSearchOptions, ...statesOption };
const solution = { path: "/v1/puzzle/solution", help: puzzleHelp, mediaType: "application/json" };

const solveGenerated: Route = {
  ...solution,
  method: "GET",
  summary: "Solve a generated or given puzzle",
  options: { ...puzzleOptions, ...solveOptions },
  prepare: (call) => solving(puzzleOf(call), call),
};

const solveFile: Route = {
  ...solution,
  method: "POST",
  summary: "Solve the puzzle file in the body",
  options: { ...goalOption, ...solveOptions },
  prepare: (call) => solving(parsePuzzle(call.body, only(goalOption, call.given)), call),
};

/** Each move of a shuffle makes a state, so the ceiling on states holds for it too. */
function puzzleOf({ given: options, ceilings }: Call): Puzzle {
  const given = only(puzzleOptions, options);
  checkCeiling({ option: "shuffle" }, readOptions(puzzleOptions, given).shuffle, ceilings.expanded);
  return generatePuzzle(given);
}

function isSeeded(puzzle: Puzzle): boolean {
  return puzzle.options?.seed !== undefined;
}

/** A client may lower the budget of a search, but cannot raise it past what the server has room and time for. */
function solving(puzzle: Puzzle, { given: options, ceilings, throttle }: Call): Job {
  const search = readPart(puzzleSearchOptions, options);
  const strategy = chooseStrategy(puzzle, search);
  const ceiling = Math.min(strategy.safeBudget, ceilings.expanded);
  checkCeiling("The board's rows × cols", puzzle.tiles.length, ceilings.places, "for a search");
  checkCeiling({ option: "maxExpanded" }, search.maxExpanded, ceiling, "for this search and board");
  const within = {
    ...only(solveOptions, options),
    maxExpanded: Math.min(strategy.maxExpanded, ceiling),
    // Under a ceiling that leaves no room for its fallback, auto is its exact search alone.
    ...(ceilings.expanded < STATES_FOR_WHOLE && { search: strategy.search }),
  };
  return {
    seeded: isSeeded(puzzle),
    async run() {
      await throttle();
      return JSON.stringify(await solvePuzzle(puzzle, within));
    },
  };
}

export const puzzleRoutes: Route[] = [...files, solveGenerated, solveFile];
