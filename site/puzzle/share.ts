import { html, type TemplateResult } from "lit";
import { describeGoal } from "../../shared/puzzle/goals.ts";
import { puzzleOptions } from "../../shared/puzzle/options.ts";
import type { Puzzle } from "../../shared/puzzle/puzzle.ts";
import { puzzleSearchOptions } from "../../shared/puzzle/solving/strategy.ts";
import type { ApiCards } from "../common/api-cards.ts";
import type { Query } from "../common/query.ts";
import { frameCard, linkCard, tagCard } from "../common/share-cards.ts";
import { type Values, without } from "../common/values.ts";
import { elementOptions, strategyFor } from "./rules.ts";

export const SOLUTION_PATH = "/v1/puzzle/solution";

/** Cards that share the puzzle from its `start`, and that download the board as it is `shown` now. */
export function renderPuzzleSharing(apiCards: ApiCards, query: Query, start: Puzzle, shown: Puzzle): TemplateResult {
  // Whoever is given the puzzle gets to play it first, and their Solve has no limits.
  const game = without(query.of(elementOptions), ["solution", ...Object.keys(puzzleSearchOptions)]);
  const isAtStart = `${shown.tiles}` === `${start.tiles}`;
  const values = isAtStart ? query.values : withBoard(query.values, shown);
  // The page allows a larger search budget than the API does.
  const strategy = strategyFor(shown, query);
  const apiCanSolve = !(strategy instanceof Error) && strategy.maxExpanded <= strategy.safeBudget;
  return html`<div class="cards">
      ${linkCard("/play/puzzle", game, "Send it to anyone. It opens this puzzle at its start.")}
      ${frameCard("/embed/puzzle", game, "Sliding puzzle")}
      ${tagCard("puzzle-widget", game)}
    </div>
    <div class="cards two">${apiCards.render({ subject: { puzzle: isAtStart ? start : shown }, values, unsupported: apiCanSolve ? [] : [SOLUTION_PATH] })}</div>`;
}

/** Replaces the options that generate a puzzle with this board's tiles and goal. */
function withBoard(values: Values, board: Puzzle): Values {
  const options = { rows: `${board.rows}`, tiles: `${board.tiles}`, goal: describeGoal(board) };
  return { ...options, ...without(values, Object.keys(puzzleOptions)) };
}
