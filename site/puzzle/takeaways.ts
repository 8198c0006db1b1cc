import { html, type TemplateResult } from "lit";
import { describeGoal } from "../../shared/puzzle/goals.ts";
import { puzzleOptions } from "../../shared/puzzle/options.ts";
import type { Puzzle } from "../../shared/puzzle/puzzle.ts";
import { linkTo, type Values } from "../common/api.ts";
import { embedCard } from "../common/attributes.ts";
import { copyable } from "../common/copyable.ts";
import { card } from "../common/page.ts";
import { type Query, without } from "../common/query.ts";
import { Routes } from "../common/routes.ts";
import { elementOptions } from "./rules.ts";

/** Ways to pass the puzzle on, and files of the board on screen. */
export class Takeaways {
  readonly #query: Query;
  readonly #routes: Routes;

  constructor(query: Query, update: () => void) {
    this.#query = query;
    this.#routes = new Routes("puzzle", "/v1/puzzle/solution", update);
  }

  render(start: Puzzle, shown: Puzzle): TemplateResult {
    // Whoever is given the puzzle gets to play it first.
    const game = without(this.#query.of(elementOptions), ["solution"]);
    const iframe = `<iframe src="${linkTo("/embed/puzzle", game).replaceAll("&", "&amp;")}" title="Sliding puzzle" width="480" height="600" style="border:0;max-width:100%" loading="lazy"></iframe>`;
    return html`<section class="tasks">
      <h2>Share it, or take it with you</h2>
      ${card("Send a link", "It opens this puzzle at its start, ready to play.", copyable("the link", linkTo("/play/puzzle", game), "play-link"))}
      ${card("Put it on a site", "Paste this where your site takes HTML.", copyable("the iframe", iframe, "iframe"))}
      ${embedCard("puzzle-widget", game, "Use the tag where you can add a script.")}
      ${this.#routes.render({ values: this.#valuesFor(start, shown) })}
    </section>`;
  }

  /** Once a tile has moved, the options no longer make the board on screen. */
  #valuesFor(start: Puzzle, shown: Puzzle): Values {
    const { values } = this.#query;
    if (`${shown.tiles}` === `${start.tiles}`) return values;
    const board = { rows: `${shown.rows}`, tiles: `${shown.tiles}`, goal: describeGoal(shown) };
    return { ...board, ...without(values, Object.keys(puzzleOptions)) };
  }
}
