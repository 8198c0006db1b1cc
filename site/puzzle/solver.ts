import { html, type TemplateResult } from "lit";
import { only, readOptions } from "../../shared/options/read.ts";
import { describeGoal } from "../../shared/puzzle/goals.ts";
import type { Puzzle } from "../../shared/puzzle/puzzle.ts";
import type { Progress } from "../../shared/puzzle/run.ts";
import type { PuzzleAnswer } from "../../shared/puzzle/solve.ts";
import type { PuzzleState } from "../../shared/puzzle/states.ts";
import { chooseStrategy, describeFallback, puzzleSearchOptions } from "../../shared/puzzle/strategy.ts";
import { boardLines } from "../../shared/puzzle/writers.ts";
import type { PuzzleWidget } from "../../widget/puzzle-widget.ts";
import type { Values } from "../common/api.ts";
import { attempt } from "../common/attempt.ts";
import { copyable } from "../common/copyable.ts";
import { figures, verdict } from "../common/figures.ts";
import { card, warning } from "../common/page.ts";

/** How often a running search redraws the page, in milliseconds. */
const PULSE = 200;

/** The panel that reports the element's search. It runs none of its own. */
export class Solver {
  /** Absent until the search ends. */
  outcome: PuzzleAnswer | Error | undefined;
  readonly #widget: PuzzleWidget;
  readonly #update: () => void;
  /** For the latest call. Earlier ones are left to end, since aborting one would stop the element's search. */
  #asking = new AbortController();
  #progress: Progress | undefined;

  constructor(widget: PuzzleWidget, update: () => void) {
    this.#widget = widget;
    this.#update = update;
  }

  /** Asks for the answer. The element searches again only if its puzzle or its search options have changed. */
  async ask(states: boolean): Promise<void> {
    const asking = new AbortController();
    this.#asking = asking;
    this.outcome = this.#progress = undefined;
    const pulse = setInterval(() => asking === this.#asking && this.#update(), PULSE);
    const onProgress = (progress: Progress): void => {
      if (asking === this.#asking) this.#progress = progress;
    };
    const outcome = await this.#widget
      .findAnswer({ states, signal: asking.signal, onProgress })
      .catch((error: Error) => error);
    clearInterval(pulse);
    if (asking !== this.#asking) return;
    this.outcome = outcome;
    this.#update();
  }

  render(limits: Values): TemplateResult {
    const { outcome } = this;
    if (outcome instanceof Error) return warning(outcome.message);
    const { puzzle } = this.#widget;
    const stats = outcome?.stats ?? this.#progress;
    const stop = (): void => this.#asking.abort(new Error("The search was stopped."));
    return html`
      <div id="answer" role="status">${outcome ? verdict(outcome, limits, puzzle && describeGoal(puzzle)) : html`<p class="muted">Searching…</p>`}</div>
      ${outcome?.search === "beam" && puzzle ? html`<p>${explainBeam(puzzle, limits)}</p>` : ""}
      ${figures({
        Length: outcome?.length,
        Search: (outcome ?? this.#progress)?.search,
        Heuristic: outcome?.heuristic,
        Expanded: stats?.expanded,
        "Most stored": stats?.maxStored,
      })}
      ${!outcome && stats ? html`<button @click=${stop}>Stop</button>` : ""}`;
  }
}

function explainBeam(puzzle: Puzzle, values: Values): string {
  const strategy = attempt(() =>
    chooseStrategy(puzzle, readOptions(puzzleSearchOptions, only(puzzleSearchOptions, values))),
  );
  return strategy instanceof Error ? "" : describeFallback(strategy);
}

/** A solution's moves, and its boards if they were asked for. */
export function renderMoves(outcome: PuzzleAnswer | Error | undefined, cols: number): TemplateResult {
  const { moves, states } = outcome instanceof Error ? ({} as PuzzleAnswer) : (outcome ?? {});
  const board = ({ tiles, g, h, f }: PuzzleState): string =>
    [`g ${g}, h ${h}, f ${f}`, ...boardLines(tiles, cols)].join("\n");
  return card(
    "Moves",
    "Each is named for where the blank goes.",
    moves
      ? html`${copyable("the moves", moves.join(" ") || "None: the board is the goal.", "moves")}
        ${states && copyable("the boards", states.map(board).join("\n\n"), "boards")}`
      : html`<p class="placeholder">They appear here once the board is solved.</p>`,
  );
}
