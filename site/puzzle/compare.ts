import { html, type TemplateResult } from "lit";
import { hasPatterns, heuristics } from "../../shared/puzzle/heuristics/index.ts";
import type { Puzzle } from "../../shared/puzzle/puzzle.ts";
import { solvePuzzle } from "../../shared/puzzle/solving/solve.ts";
import { puzzleSearchOptions } from "../../shared/puzzle/solving/strategy.ts";
import { refusesWeight } from "../../shared/search/options.ts";
import type { Query } from "../common/query.ts";
import type { Values } from "../common/values.ts";
import { without } from "../common/values.ts";
import { Comparison, SEARCH_NAMES, type Trial } from "../compare/comparison.ts";

/** Every order of search, or every heuristic, on one board. */
export class Compare {
  readonly #query: Query;
  readonly #comparison: Comparison;

  constructor(query: Query, update: () => void) {
    this.#query = query;
    this.#comparison = new Comparison(update);
  }

  render(puzzle: Puzzle): TemplateResult {
    const values = this.#query.of(puzzleSearchOptions);
    return html`<section class="card compare">
      <h3>Compare searches</h3>
      <p class="muted">See how much work each way of searching takes on this puzzle, from its start and under your limits.</p>
      ${this.#comparison.render([`${puzzle.cols} ${puzzle.tiles} ${puzzle.goal}`, JSON.stringify(values)], {
        "Compare orders": () => byOrder(puzzle, values),
        "Compare heuristics": () => byHeuristic(puzzle, values),
      })}
    </section>`;
  }
}

function byOrder(puzzle: Puzzle, values: Values): Trial[] {
  return Object.entries(SEARCH_NAMES).map(([search, name]) =>
    trial(name, puzzle, { ...without(values, refusesWeight(search) ? ["weight"] : []), search }),
  );
}

/** Under `auto` a weak heuristic would end in a beam search, whose figures say nothing of it. */
function byHeuristic(puzzle: Puzzle, values: Values): Trial[] {
  const exact = puzzle.tiles.length > 9 ? "idastar" : "astar";
  const search = (values.search in SEARCH_NAMES ? values.search : exact) as keyof typeof SEARCH_NAMES;
  return Object.keys(heuristics)
    .filter((heuristic) => heuristic !== "pattern" || hasPatterns(puzzle))
    .map((heuristic) => trial(`${SEARCH_NAMES[search]}, ${heuristic}`, puzzle, { ...values, search, heuristic }));
}

function trial(name: string, puzzle: Puzzle, values: Values): Trial {
  return { name, run: async (signal) => ({ answer: await solvePuzzle(puzzle, { ...values, signal }) }) };
}
