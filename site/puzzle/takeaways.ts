import { html, type TemplateResult } from "lit";
import { readOptions } from "../../shared/options/read.ts";
import { describeGoal } from "../../shared/puzzle/goals.ts";
import { puzzleOptions } from "../../shared/puzzle/options.ts";
import type { Puzzle } from "../../shared/puzzle/puzzle.ts";
import { chooseStrategy, puzzleSearchOptions } from "../../shared/puzzle/strategy.ts";
import { linkTo, type Values } from "../common/api.ts";
import { attempt } from "../common/attempt.ts";
import { asAttribute, embedCard } from "../common/attributes.ts";
import { copyable } from "../common/copyable.ts";
import { card } from "../common/page.ts";
import { type Query, without } from "../common/query.ts";
import { Routes } from "../common/routes.ts";
import { elementOptions } from "./rules.ts";

const SOLUTION = "/v1/puzzle/solution";

/** Ways to pass the puzzle on, and files of the board on screen. */
export class Takeaways {
  readonly #query: Query;
  readonly #routes: Routes;

  constructor(query: Query, update: () => void) {
    this.#query = query;
    this.#routes = new Routes("puzzle", SOLUTION, update);
  }

  render(start: Puzzle, shown: Puzzle): TemplateResult {
    // Whoever is given the puzzle gets to play it first.
    const game = without(this.#query.of(elementOptions), ["solution"]);
    const link = linkTo("/play/puzzle", game);
    const source = asAttribute(linkTo("/embed/puzzle", game));
    const frame = `<iframe src="${source}" title="Sliding puzzle" width="480" height="600" style="border:0;max-width:100%"></iframe>`;
    const values = this.#valuesFor(start, shown);
    return html`<div class="cards">
        ${card(
          "Link to play",
          "Send it to anyone. It opens this puzzle at its start.",
          html`${copyable("the link to play", link, "play-link")}<div class="row"><a class="button" href=${link}>Try the link</a></div>`,
        )}
        ${card("Frame for a site builder", "For a blog or a course page that allows no scripts.", copyable("the iframe", frame, "iframe"))}
        ${embedCard("puzzle-widget", game, "For a page whose HTML you write. It takes on your styles.")}
      </div>
      <div class="cards two">${this.#routes.render({ values, unfit: this.#isServed(shown) ? [] : [SOLUTION] })}</div>`;
  }

  /** The page may search longer than the API does. */
  #isServed(puzzle: Puzzle): boolean {
    const strategy = attempt(() =>
      chooseStrategy(puzzle, readOptions(puzzleSearchOptions, this.#query.of(puzzleSearchOptions))),
    );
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
