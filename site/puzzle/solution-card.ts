import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";
import { InputError } from "../../shared/errors.ts";
import { describeGoal } from "../../shared/puzzle/goals.ts";
import type { Puzzle } from "../../shared/puzzle/puzzle.ts";
import { type PuzzleAnswer, solvePuzzle } from "../../shared/puzzle/solving/solve.ts";
import type { PuzzleState } from "../../shared/puzzle/solving/states.ts";
import { describeFallback, puzzleSearchOptions } from "../../shared/puzzle/solving/strategy.ts";
import { boardLines } from "../../shared/puzzle/writers.ts";
import { grouped, rounded } from "../../shared/words.ts";
import type { SearchTask } from "../../widget/puzzle/search.ts";
import type { PuzzleWidget } from "../../widget/puzzle-widget.ts";
import { figures, renderNeededLimits, verdict } from "../common/answers.ts";
import { attempt } from "../common/attempt.ts";
import { copyable, warning } from "../common/page.ts";
import type { Query } from "../common/query.ts";
import type { Values } from "../common/values.ts";
import { strategyFor } from "./rules.ts";

/** Replaces the beam search's hint, which assumes that a solution was found. */
const BEAM_FAILED_HINT = "A way within the limits may still exist. Raise maxExpanded to find out.";

/** Describes the solution that the element is showing. The element starts and stops that search itself. */
export class SolutionCard {
  readonly #widget: PuzzleWidget;
  readonly #query: Query;
  readonly #showMoves: () => void;
  /** Aborts the extra search without limits when its answer is no longer needed. */
  #unlimitedSearch = new AbortController();

  constructor(widget: PuzzleWidget, query: Query, showMoves: () => void) {
    this.#showMoves = showMoves;
    this.#widget = widget;
    this.#query = query;
  }

  /** The name of an invalid search option, if any. No answer is shown then, since the search would ignore the option. */
  get badOption(): string | undefined {
    return Object.keys(this.#query.faults).find((name) => Object.hasOwn(puzzleSearchOptions, name));
  }

  render(): TemplateResult {
    const { badOption } = this;
    const search = this.#widget.view?.search;
    const states = this.#query.values.states === "true";
    return html`<section class="card solution">
      <h2>Solution</h2>
      <div id="answer">${guard([search, search?.task.status, states, badOption], () => {
        this.#unlimitedSearch.abort();
        if (badOption)
          return html`<p class="muted">There is no answer until <code>${badOption}</code> is put right.</p>`;
        return search ? this.#renderSearch(search, states) : this.#renderOffer();
      })}</div>
    </section>`;
  }

  #renderOffer(): TemplateResult {
    return html`<p class="muted">Try it yourself first. If you get stuck, see the moves from where you are.</p>
      <div class="row"><button @click=${this.#showMoves}>Show the moves</button></div>`;
  }

  #renderSearch(search: SearchTask, states: boolean): TemplateResult {
    const { error } = search.task;
    if (error instanceof Error) return warning(error.message);
    const listed = attempt(() => search.answer(states));
    const answer = listed instanceof InputError ? search.answer(false) : listed;
    if (!answer) return html`<p class="muted">Searching… Stop is on the board.</p>`;
    const puzzle = search.from.asPuzzle;
    const hasMoved = `${puzzle.tiles}` !== `${this.#widget.puzzle?.tiles}`;
    const hint = answer.search === "beam" && answer.status === "out-of-budget" ? BEAM_FAILED_HINT : answer.hint;
    return html`
      ${verdict(answer, this.#query.values, hint)}
      <p class="muted">${hasMoved ? "This is from where you are now. " : ""}The goal is ${describeGoal(puzzle)}.</p>
      ${answer.status === "out-of-limits" ? until(this.#searchUnlimited(puzzle, answer.heuristic), this.#renderWaiting()) : nothing}
      ${answer.search === "beam" ? html`<p>${this.#explainBeam(puzzle)}</p>` : nothing}
      ${renderMoves(answer, puzzle.cols)}
      ${listed instanceof InputError ? warning(listed.message) : nothing}
      ${figures({
        Search: answer.search,
        Heuristic: answer.heuristic,
        Expanded: answer.stats.expanded,
        "Most stored": answer.stats.maxStored,
      })}`;
  }

  #renderWaiting(): TemplateResult {
    return html`<div class="needs"><p>Finding what the shortest way needs…</p>
      <button @click=${() => this.#unlimitedSearch.abort()}>Stop finding it</button></div>`;
  }

  #explainBeam(puzzle: Puzzle): string {
    const strategy = strategyFor(puzzle, this.#query);
    return strategy instanceof Error ? "" : describeFallback(strategy);
  }

  async #searchUnlimited(puzzle: Puzzle, heuristic: string): Promise<TemplateResult | typeof nothing> {
    this.#unlimitedSearch = new AbortController();
    const { signal } = this.#unlimitedSearch;
    // The maxH that is needed depends on the heuristic, so use the same one.
    const method: Values = this.#query.values.maxH ? { heuristic, states: "true" } : {};
    try {
      const answer = await solvePuzzle(puzzle, { ...method, signal });
      return renderNeededLimits(
        { answer, highestH: Math.max(0, ...(answer.states ?? []).map(({ h }) => h)) },
        this.#query,
      );
    } catch (error) {
      return signal.aborted ? nothing : warning((error as Error).message);
    }
  }
}

/** A solution's moves, and its boards if they were asked for. */
function renderMoves({ moves, states }: PuzzleAnswer, cols: number): TemplateResult | typeof nothing {
  if (!moves) return nothing;
  const board = ({ tiles, g, h, f }: PuzzleState): string =>
    [`g ${grouped(g)}, h ${grouped(rounded(h))}, f ${grouped(rounded(f))}`, ...boardLines(tiles, cols)].join("\n");
  return html`${copyable("the moves", moves.join(" ") || "None: the board is the goal.", "moves")}
    <p class="muted">Each move is named for where the blank goes.</p>
    ${states && copyable("the boards", states.map(board).join("\n\n"), "boards")}`;
}
