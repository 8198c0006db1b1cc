import type { TemplateResult } from "lit";
import { hasPatterns, heuristics } from "../../shared/puzzle/heuristics/index.ts";
import type { Puzzle } from "../../shared/puzzle/puzzle.ts";
import { solvePuzzle } from "../../shared/puzzle/solving/solve.ts";
import { puzzleSearchOptions } from "../../shared/puzzle/solving/strategy.ts";
import { refusesWeight } from "../../shared/search/options.ts";
import { type ComparedSearch, type Comparison, SEARCH_NAMES } from "../common/comparison.ts";
import { card } from "../common/page.ts";
import type { Query } from "../common/query.ts";
import { type Values, without } from "../common/values.ts";

/** The card that runs every search algorithm, or every heuristic, on the puzzle. */
export function renderPuzzleComparison(comparison: Comparison, query: Query, puzzle: Puzzle): TemplateResult {
  const values = query.of(puzzleSearchOptions);
  return card(
    "Compare searches",
    "See how much work each way of searching takes on this puzzle, from its start and under your limits.",
    comparison.render([`${puzzle.cols} ${puzzle.tiles} ${puzzle.goal}`, JSON.stringify(values)], {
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

/** Always names a search: `auto` would fall back to a beam search, whose figures do not depend on the heuristic. */
function byHeuristic(puzzle: Puzzle, values: Values): ComparedSearch[] {
  const exact = puzzle.tiles.length > 9 ? "idastar" : "astar";
  const search = (values.search in SEARCH_NAMES ? values.search : exact) as keyof typeof SEARCH_NAMES;
  return Object.keys(heuristics)
    .filter((heuristic) => heuristic !== "pattern" || hasPatterns(puzzle))
    .map((heuristic) => searchWith(`${SEARCH_NAMES[search]}, ${heuristic}`, puzzle, { ...values, search, heuristic }));
}

function searchWith(name: string, puzzle: Puzzle, values: Values): ComparedSearch {
  return { name, run: async (signal) => ({ answer: await solvePuzzle(puzzle, { ...values, signal }) }) };
}
