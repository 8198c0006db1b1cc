import { html, type TemplateResult } from "lit";
import type { Puzzle } from "../../shared/puzzle/puzzle.ts";
import type { Progress } from "../../shared/puzzle/run.ts";
import { type PuzzleAnswer, solvePuzzle } from "../../shared/puzzle/solve.ts";
import type { Values } from "../common/api.ts";
import { figures, verdict } from "../common/figures.ts";
import { warning } from "../common/page.ts";

/** How often a running search redraws the page, in milliseconds. */
const PULSE = 200;

/** Searches the puzzle on show, in slices, and begins again when it or the options change. */
export class Solver {
  /** Absent until the search ends. */
  outcome: PuzzleAnswer | Error | undefined;
  readonly #update: () => void;
  #task = "";
  #running = new AbortController();
  #progress: Progress | undefined;

  constructor(update: () => void) {
    this.#update = update;
  }

  follow(puzzle: Puzzle | undefined, options: Values): void {
    const task = JSON.stringify([puzzle?.tiles, puzzle?.goal, puzzle?.cols, options]);
    if (task === this.#task) return;
    this.#task = task;
    this.#running.abort();
    this.#running = new AbortController();
    this.outcome = this.#progress = undefined;
    if (puzzle) void this.#search(puzzle, options, this.#running.signal);
  }

  render(limits: Values, onStop: () => void): TemplateResult {
    const { outcome } = this;
    if (outcome instanceof Error) return warning(outcome.message);
    const stats = outcome?.stats ?? this.#progress;
    const stop = (): void => {
      this.#running.abort(new Error("The search was stopped."));
      onStop();
    };
    return html`
      <div id="answer" role="status">${outcome ? verdict(outcome, limits) : html`<p class="muted">Searching…</p>`}</div>
      ${figures({
        Length: outcome?.length,
        Search: (outcome ?? this.#progress)?.search,
        Heuristic: outcome?.heuristic,
        Expanded: stats?.expanded,
        "Most stored": stats?.maxStored,
      })}
      ${!outcome && stats ? html`<button @click=${stop}>Stop</button>` : ""}`;
  }

  async #search(puzzle: Puzzle, options: Values, signal: AbortSignal): Promise<void> {
    const pulse = setInterval(this.#update, PULSE);
    const onProgress = (progress: Progress): void => {
      if (!signal.aborted) this.#progress = progress;
    };
    const outcome = await solvePuzzle(puzzle, { ...options, signal, onProgress }).catch((error: Error) => error);
    clearInterval(pulse);
    if (signal !== this.#running.signal) return;
    this.outcome = outcome;
    this.#update();
  }
}
