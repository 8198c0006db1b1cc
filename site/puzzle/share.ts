import { html, type TemplateResult } from "lit";
import { describeGoal } from "../../shared/puzzle/goals.ts";
import { puzzleOptions } from "../../shared/puzzle/options.ts";
import type { Puzzle } from "../../shared/puzzle/puzzle.ts";
import type { Query } from "../common/query.ts";
import { Routes } from "../common/routes.ts";
import { frameCard, linkCard, tagCard } from "../common/share-cards.ts";
import type { Values } from "../common/values.ts";
import { without } from "../common/values.ts";
import { elementOptions, strategyFor } from "./rules.ts";

const SOLUTION = "/v1/puzzle/solution";

/** Ways to pass the puzzle on, and files of the board on screen. */
export class Sharing {
  readonly #query: Query;
  readonly #routes: Routes;

  constructor(query: Query, update: () => void) {
    this.#query = query;
    this.#routes = new Routes("puzzle", SOLUTION, update);
  }

  render(start: Puzzle, shown: Puzzle): TemplateResult {
    // Whoever is given the puzzle gets to play it first.
    const game = without(this.#query.of(elementOptions), ["solution"]);
    const values = this.#valuesFor(start, shown);
    return html`<div class="cards">
        ${linkCard("/play/puzzle", game, "Send it to anyone. It opens this puzzle at its start.")}
        ${frameCard("/embed/puzzle", game, "Sliding puzzle")}
        ${tagCard("puzzle-widget", game)}
      </div>
      <div class="cards two">${this.#routes.render({ values, unfit: this.#isServed(shown) ? [] : [SOLUTION] })}</div>`;
  }

  /** The page may search longer than the API does. */
  #isServed(puzzle: Puzzle): boolean {
    const strategy = strategyFor(puzzle, this.#query);
    return !(strategy instanceof Error) && strategy.maxExpanded <= strategy.safeBudget;
  }

  /** Once a tile has moved, the options no longer make the board on screen. */
  #valuesFor(start: Puzzle, shown: Puzzle): Values {
    const { values } = this.#query;
    if (`${shown.tiles}` === `${start.tiles}`) return values;
    const board = { rows: `${shown.rows}`, tiles: `${shown.tiles}`, goal: describeGoal(shown) };
    return { ...board, ...without(values, Object.keys(puzzleOptions)) };
  }
}
