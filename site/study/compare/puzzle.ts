import type { TemplateResult } from "lit";
import { hasPatterns, heuristics } from "../../../shared/puzzle/heuristics/index.ts";
import type { Puzzle } from "../../../shared/puzzle/puzzle.ts";
import { solvePuzzle } from "../../../shared/puzzle/solving/solve.ts";
import { refusesWeight } from "../../../shared/search/options.ts";
import { card } from "../../common/page.ts";
import { type Values, without } from "../../common/values.ts";
import { type ComparedSearch, type Comparison, guidedSearch, SEARCH_NAMES } from "./comparison.ts";

/** The card that runs every search algorithm, or every heuristic, on the puzzle. */
export function renderPuzzleComparison(
  comparison: Comparison,
  puzzle: Puzzle,
  values: Values,
  badOption: string | undefined,
): TemplateResult {
  return card(
    "Compare searches",
    "See how much work each way of searching takes on this puzzle, from its start and under your limits.",
    comparison.render([`${puzzle.cols} ${puzzle.tiles} ${puzzle.goal}`, JSON.stringify(values)], badOption, {
      "Compare orders": () => byOrder(puzzle, values),
      "Compare heuristics": () => byHeuristic(puzzle, values),
    }),
  );
}

function byOrder(puzzle: Puzzle, values: Values): ComparedSearch[] {
  return Object.entries(SEARCH_NAMES).map(([search, name]) =>
    searchWith(name, puzzle, { ...without(values, refusesWeight(search) ? ["weight"] : []), search }),
  );
}

function byHeuristic(puzzle: Puzzle, values: Values): ComparedSearch[] {
  const exact = puzzle.tiles.length > 9 ? "idastar" : "astar";
  const search = guidedSearch(values.search, exact);
  return Object.keys(heuristics)
    .filter((heuristic) => heuristic !== "pattern" || hasPatterns(puzzle))
    .map((heuristic) => searchWith(`${SEARCH_NAMES[search]}, ${heuristic}`, puzzle, { ...values, search, heuristic }));
}

function searchWith(name: string, puzzle: Puzzle, values: Values): ComparedSearch {
  return {
    name,
    run: async (signal, onProgress) => ({ answer: await solvePuzzle(puzzle, { ...values, signal, onProgress }) }),
  };
}
