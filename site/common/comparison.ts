import { html, nothing, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { InputError } from "../../shared/errors.ts";
import type { Answer } from "../../shared/search/answer.ts";
import { grouped, rounded } from "../../shared/words.ts";
import { warning } from "./page.ts";

export const SEARCH_NAMES = {
  astar: "A*",
  idastar: "IDA*",
  uniform: "Dijkstra",
  greedy: "Greedy",
  bfs: "Breadth first",
  dfs: "Depth first",
};

const FAILURES = { unsolvable: "No way exists", "out-of-limits": "None within the limits", "out-of-budget": "Gave up" };

interface ComparisonResult {
  answer: Answer;
  picture?: TemplateResult | undefined;
}

/** One of the searches to compare. */
export interface ComparedSearch {
  name: string;
  run(signal: AbortSignal): ComparisonResult | Promise<ComparisonResult>;
}

interface ComparisonRow {
  name: string;
  result?: ComparisonResult;
}

/** Runs several searches one after another, when the visitor asks, and shows their answers side by side. */
export class Comparison {
  readonly #update: () => void;
  #inputs: unknown[] = [];
  #rows: ComparisonRow[] = [];
  #running: AbortController | undefined;
  #failure = "";

  constructor(update: () => void) {
    this.#update = update;
  }

  /** The results are cleared when an item of `inputs` changes. `buttons` maps a label to the searches that it runs. */
  render(inputs: unknown[], buttons: Record<string, () => ComparedSearch[]>): TemplateResult {
    if (inputs.some((part, i) => part !== this.#inputs[i])) this.#clear();
    this.#inputs = inputs;
    const stop = (): void => this.#running?.abort();
    return html`<div class="comparison">
      <div class="row">
        ${Object.entries(buttons).map(([label, plan]) => html`<button @click=${() => this.#run(plan())}>${label}</button>`)}
        ${this.#running ? html`<button @click=${stop}>Stop comparing</button>` : nothing}
      </div>
      ${this.#failure && warning(this.#failure)}
      ${this.#rows.length > 0 ? html`${renderPictures(this.#rows)}${this.#renderTable()}` : nothing}
    </div>`;
  }

  #clear(): void {
    this.#running?.abort();
    this.#running = undefined;
    this.#rows = [];
    this.#failure = "";
  }

  async #run(searches: ComparedSearch[]): Promise<void> {
    this.#clear();
    const running = new AbortController();
    const rows = searches.map(({ name }): ComparisonRow => ({ name }));
    [this.#running, this.#rows] = [running, rows];
    try {
      for (const [i, search] of searches.entries()) {
        this.#update();
        // Yield between searches, so that the browser can paint and handle a click on Stop.
        await new Promise((resume) => setTimeout(resume));
        running.signal.throwIfAborted();
        rows[i].result = await search.run(running.signal);
      }
    } catch (error) {
      if (!running.signal.aborted) {
        this.#rows = [];
        this.#failure = error instanceof InputError ? error.message : `The search failed: ${(error as Error).message}`;
      }
    }
    if (running === this.#running) this.#running = undefined;
    this.#update();
  }

  #renderTable(): TemplateResult {
    const most = Math.max(1, ...this.#rows.map(({ result }) => result?.answer.stats.expanded ?? 0));
    const missing = html`<td colspan="4" class="muted">${this.#running ? "Waiting…" : "Stopped"}</td>`;
    return html`<table aria-busy=${Boolean(this.#running)}>
      <caption>Expanded counts the states that a search looked at. Proven means that no cheaper way exists.</caption>
      <thead><tr>${["Search", "Length", "Cost", "Proven", "Expanded"].map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${this.#rows.map(
        ({ name, result }) =>
          html`<tr><th scope="row">${name}</th>${result ? renderCells(result.answer, most) : missing}</tr>`,
      )}</tbody>
    </table>`;
  }
}

function renderCells(answer: Answer, most: number): TemplateResult {
  const { expanded } = answer.stats;
  const way =
    answer.status === "solved"
      ? html`<td>${grouped(answer.length)}</td><td>${Number.isInteger(answer.cost) ? grouped(answer.cost) : rounded(answer.cost)}</td>
        <td>${answer.optimal ? "Yes" : "No"}</td>`
      : html`<td colspan="3" class="muted">${FAILURES[answer.status]}</td>`;
  return html`${way}<td>${grouped(expanded)}<span class="share" style=${styleMap({ width: `${(100 * expanded) / most}%` })}></span></td>`;
}

function renderPictures(rows: ComparisonRow[]): TemplateResult {
  return html`<div class="searches">${rows.map(
    ({ name, result }) => result?.picture && html`<figure>${result.picture}<figcaption>${name}</figcaption></figure>`,
  )}</div>`;
}
