import { html, nothing, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import { InputError } from "../../../shared/errors.ts";
import type { Answer, SearchStats } from "../../../shared/search/answer.ts";
import { grouped, rounded } from "../../../shared/words.ts";
import { warning } from "../../common/page.ts";
import type { Query } from "../../common/query.ts";

export const SEARCH_NAMES = {
  astar: "A*",
  idastar: "IDA*",
  uniform: "Dijkstra",
  greedy: "Greedy",
  bfs: "Breadth first",
  dfs: "Depth first",
};

type SearchName = keyof typeof SEARCH_NAMES;

const COLUMNS = ["Search", "Length", "Cost", "Proven", "Expanded", "Held"];

/** The milliseconds between two updates of a running search's figures. */
const PROGRESS_INTERVAL = 200;

const FAILURES = { unsolvable: "No way exists", "out-of-limits": "None within the limits", "out-of-budget": "Gave up" };

interface ComparisonResult {
  answer: Answer;
  picture?: TemplateResult | undefined;
}

/** One of the searches to compare. */
export interface ComparedSearch {
  name: string;
  run(signal: AbortSignal, onProgress: (stats: SearchStats) => void): ComparisonResult | Promise<ComparisonResult>;
}

interface ComparisonRow {
  name: string;
  /** The work so far. */
  stats?: SearchStats;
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

  /**
   * The results are cleared when an item of `inputs` changes. Nothing runs while there is a `badOption`. `buttons` maps a
   * label to the searches that it runs.
   */
  render(
    inputs: unknown[],
    badOption: string | undefined,
    buttons: Record<string, () => ComparedSearch[]>,
  ): TemplateResult {
    if (badOption || inputs.some((part, i) => part !== this.#inputs[i])) this.#clear();
    this.#inputs = inputs;
    const stop = (): void => this.#running?.abort();
    return html`<div class="comparison">
      <div class="row">
        ${Object.entries(buttons).map(([label, plan]) => html`<button ?disabled=${Boolean(badOption)} @click=${() => this.#run(plan())}>${label}</button>`)}
        ${this.#running ? html`<button @click=${stop}>Stop comparing</button>` : nothing}
      </div>
      ${badOption && html`<p class="muted">There is no comparison until <code>${badOption}</code> is put right.</p>`}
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
    const ticker = setInterval(this.#update, PROGRESS_INTERVAL);
    try {
      for (const [i, search] of searches.entries()) {
        this.#update();
        // Yield between searches, so that the browser can paint and handle a click on Stop.
        await new Promise((resume) => setTimeout(resume));
        running.signal.throwIfAborted();
        const result = await search.run(running.signal, (stats) => Object.assign(rows[i], { stats }));
        Object.assign(rows[i], { result, stats: result.answer.stats });
      }
    } catch (error) {
      if (!running.signal.aborted) {
        this.#rows = [];
        this.#failure = error instanceof InputError ? error.message : `The search failed: ${(error as Error).message}`;
      }
    }
    clearInterval(ticker);
    if (running === this.#running) this.#running = undefined;
    this.#update();
  }

  #renderTable(): TemplateResult {
    const all = this.#rows.flatMap(({ stats }) => stats ?? []);
    const most = Math.max(1, ...all.flatMap(({ expanded, maxStored }) => [expanded, maxStored]));
    const count = (states?: number): TemplateResult =>
      states === undefined
        ? html`<td></td>`
        : html`<td>${grouped(states)}<span class="share" style=${styleMap({ width: `${(100 * states) / most}%` })}></span></td>`;
    const next = this.#rows.find(({ result }) => !result);
    const renderRow = (row: ComparisonRow): TemplateResult => {
      const status = this.#running ? (row === next ? "Searching…" : "Waiting") : "Stopped";
      return html`<tr><th scope="row">${row.name}</th>${row.result ? renderWay(row.result.answer) : renderStatus(status)}
        ${count(row.stats?.expanded)}${count(row.stats?.maxStored)}</tr>`;
    };
    return html`<table aria-busy=${Boolean(this.#running)}>
      <caption>Proven means that no cheaper way exists. Expanded counts the states that a search looked at, which is its time.
        Held counts the most that it kept at once, which is its memory.</caption>
      <thead><tr>${COLUMNS.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${this.#rows.map(renderRow)}</tbody>
    </table>`;
  }
}

/** The name of an option in the query that is invalid or unknown. A search would silently run without it. */
export function badOption(query: Query): string | undefined {
  return Object.keys(query.faults)[0];
}

/** The search to compare heuristics with: the chosen one if a heuristic guides it, or else `usual`. */
export function guidedSearch(chosen: string | undefined, usual: SearchName): SearchName {
  return (["astar", "idastar", "greedy"] as const).find((name) => name === chosen) ?? usual;
}

function renderStatus(text: string): TemplateResult {
  return html`<td colspan="3" class="muted">${text}</td>`;
}

function renderWay(answer: Answer): TemplateResult {
  if (answer.status !== "solved") return renderStatus(FAILURES[answer.status]);
  const { length, cost, optimal } = answer;
  return html`<td>${grouped(length)}</td><td>${Number.isInteger(cost) ? grouped(cost) : rounded(cost)}</td><td>${optimal ? "Yes" : "No"}</td>`;
}

function renderPictures(rows: ComparisonRow[]): TemplateResult {
  return html`<div class="searches">${rows.map(
    ({ name, result }) => result?.picture && html`<figure>${result.picture}<figcaption>${name}</figcaption></figure>`,
  )}</div>`;
}
