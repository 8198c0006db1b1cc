import { checkCeiling } from "../../shared/errors.ts";
import { puzzleHelp } from "../../shared/help/puzzle.ts";
import { WHOLE_BOARD_BUDGET } from "../../shared/puzzle/beam/index.ts";
import { buildPuzzle } from "../../shared/puzzle/generate.ts";
import { goalOption, puzzleOptions } from "../../shared/puzzle/options.ts";
import type { Puzzle } from "../../shared/puzzle/puzzle.ts";
import { readPuzzle } from "../../shared/puzzle/reading/parse.ts";
import { searchPuzzle, solveOptions } from "../../shared/puzzle/solving/solve.ts";
import { chooseStrategy } from "../../shared/puzzle/solving/strategy.ts";
import { type PictureOptions, puzzleFormats } from "../../shared/puzzle/writers.ts";
import type { Call, Job, Route } from "./endpoint.ts";

const files = Object.entries(puzzleFormats).map(
  ([extension, format]): Route<typeof puzzleOptions> => ({
    method: "GET",
    path: `/v1/puzzle.${extension}`,
    summary: `Get a puzzle as ${format.about}`,
    options: { ...puzzleOptions, ...format.options },
    help: puzzleHelp,
    mediaType: format.mediaType,
    immutable: extension === "json",
    prepare(call) {
      const puzzle = puzzleOf(call);
      return {
        seeded: isSeeded(puzzle),
        run: () => format.write(puzzle, call.options as typeof call.options & PictureOptions),
      };
    },
  }),
);

const solution = { path: "/v1/puzzle/solution", help: puzzleHelp, mediaType: "application/json" };

const solveGenerated: Route<typeof puzzleOptions & typeof solveOptions> = {
  ...solution,
  method: "GET",
  summary: "Solve a generated or given puzzle",
  options: { ...puzzleOptions, ...solveOptions },
  prepare: (call) => solving(puzzleOf(call), call),
};

const solveFile: Route<typeof goalOption & typeof solveOptions> = {
  ...solution,
  method: "POST",
  summary: "Solve the puzzle file in the body",
  options: { ...goalOption, ...solveOptions },
  prepare: (call) => solving(readPuzzle(new TextDecoder().decode(call.body), call.options), call),
};

/** Each move of a shuffle makes a state, so the ceiling on states holds for it too. */
export function puzzleOf({ options, ceilings }: Pick<Call<typeof puzzleOptions>, "options" | "ceilings">): Puzzle {
  checkCeiling({ option: "shuffle" }, options.shuffle, ceilings.expanded);
  return buildPuzzle(options);
}

export function isSeeded(puzzle: Puzzle): boolean {
  return puzzle.options?.seed !== undefined;
}

/** A client may lower the budget of a search, but cannot raise it past what the server has room and time for. */
function solving(puzzle: Puzzle, { options, ceilings, throttle }: Call<typeof solveOptions>): Job {
  const strategy = chooseStrategy(puzzle, options);
  const ceiling = Math.min(strategy.safeBudget, ceilings.expanded);
  checkCeiling("The board's rows × cols", puzzle.tiles.length, ceilings.places, "for a search");
  checkCeiling({ option: "maxExpanded" }, options.maxExpanded, ceiling, "for this search and board");
  const within = {
    ...strategy,
    maxExpanded: Math.min(strategy.maxExpanded, ceiling),
    // Under a ceiling that leaves no room for its fallback, auto is its exact search alone.
    fallsBack: strategy.fallsBack && ceilings.expanded >= WHOLE_BOARD_BUDGET,
  };
  return {
    seeded: isSeeded(puzzle),
    async run() {
      await throttle();
      return JSON.stringify(await searchPuzzle(puzzle, within, options));
    },
  };
}

export const puzzleRoutes: Route[] = [...files, solveGenerated, solveFile];
