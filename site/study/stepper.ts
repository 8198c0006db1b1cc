import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { grouped, rounded } from "../../shared/words.ts";
import type { Query } from "../common/query.ts";
import { cutValue, effectOf, whyNext } from "./explain.ts";
import type { Entry, Lists, Steps } from "./steps.ts";

/** A list shows this many rows, and counts the rest. */
const MOST_ROWS = 100;
/** Playing takes about this long, unless that would be slower than a step in `SLOWEST_MS`. */
const PLAY_MS = 15_000;
const [FASTEST_MS, SLOWEST_MS] = [50, 400];

const ICONS = {
  first: "M6 5v14M18 5l-8 7 8 7z",
  back: "M15 5l-7 7 7 7",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  forward: "M9 5l7 7-7 7",
  last: "M18 5v14M6 5l8 7-8 7z",
};

/** Steps through any trace: the controls, the explanation and the lists. The step is the query's `step`. */
export class Stepper<State> {
  readonly #query: Query;
  readonly #update: () => void;
  readonly #show: (state: State) => unknown;
  #steps: Steps<State> | undefined;
  /** The step while it plays or the slider is held. Browsers limit how often the URL may change. */
  #passing: number | undefined;
  #timer: number | undefined;

  /** `show` renders a state, small enough for a table's cell and for a sentence. */
  constructor(query: Query, update: () => void, show: (state: State) => unknown) {
    this.#query = query;
    this.#update = update;
    this.#show = show;
    addEventListener("popstate", () => this.#stop());
  }

  /** The lists of these steps at the step on show. Call it at each render, before the methods that draw them. */
  follow(steps: Steps<State>): Lists<State> {
    if (steps !== this.#steps) this.#stop();
    this.#steps = steps;
    const { step } = this.#query.values;
    return steps.at(this.#passing ?? (step === undefined ? undefined : Number(step)));
  }

  goTo(step: number): void {
    this.#stop();
    this.#query.change({ step: step >= this.#last ? undefined : `${Math.max(step, 0)}` }, { push: false });
  }

  controls({ step }: Lists<State>): TemplateResult {
    const last = this.#last;
    const sliderOf = ({ target }: Event): number => (target as HTMLInputElement).valueAsNumber;
    const scrub = (event: Event): void => {
      this.#stop();
      this.#passing = sliderOf(event);
      this.#update();
    };
    // A disabled button would lose the focus, so one with nothing to do only says so.
    const button = (icon: keyof typeof ICONS, label: string, isIdle: boolean, act: () => void): TemplateResult =>
      html`<button class=${icon} aria-label=${label} title=${label} aria-disabled=${isIdle} @click=${act}>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[icon]} /></svg></button>`;
    const isPlaying = this.#timer !== undefined;
    return html`<div class="stepper" role="group" aria-label="Steps">
      ${button("first", "First step", step === 0, () => this.goTo(0))}
      ${button("back", "Step back", step === 0, () => this.goTo(step - 1))}
      ${button(isPlaying ? "pause" : "play", isPlaying ? "Pause" : "Play", last === 0, () => (isPlaying ? this.goTo(step) : this.#play(step)))}
      ${button("forward", "Step forward", step === last, () => this.goTo(step + 1))}
      ${button("last", "Last step", step === last, () => this.goTo(last))}
      <input type="range" aria-label="Step" min="0" max=${last} .value=${live(`${step}`)}
        @input=${scrub} @change=${(event: Event) => this.goTo(sliderOf(event))} />
      <span class="count">Step ${grouped(step)} of ${grouped(last)}</span>
    </div>`;
  }

  /** What this step did, and why the next state is next. At the last step, `ending` stands in place of that. */
  explanation(lists: Lists<State>, ending: unknown): TemplateResult {
    const { current, next, restarts, closed } = lists;
    const effect = effectOf(lists);
    const method = this.#steps?.method ?? { search: "" };
    const hasRestarted = restarts > 0 && closed.length === 0;
    const done = hasRestarted
      ? "The open list ran out after a limit cut a path off. A better path might fit, so the search begins again as plain A*."
      : current
        ? html`Expanded <b>${this.#show(current.state)}</b>${effect && `: ${effect}`}.`
        : `Nothing is expanded yet${lists.cut.length > 0 ? `: ${effect}, the start itself` : ""}.`;
    return html`<div class="explanation" aria-live=${this.#timer === undefined ? "polite" : "off"}>
      <p>${done}</p>
      ${next ? html`<p>Next is <b class="next">${this.#show(next.state)}</b>: ${whyNext(lists, restarts > 0 ? { search: "astar" } : method)}</p>` : ending}
    </div>`;
  }

  lists(lists: Lists<State>): TemplateResult {
    const { open, closed, cut } = lists;
    const hasOpenList = this.#steps?.entries[0]?.event !== "close";
    return html`<div class="lists">
      ${hasOpenList ? this.#table("open", "Open", "next first", open, lists) : nothing}
      ${this.#table("closed", "Closed", "latest first", [...closed].reverse(), lists)}
      ${cut.length > 0 ? this.#table("cut", "Cut off", "latest first", [...cut].reverse(), lists) : nothing}
    </div>`;
  }

  get #last(): number {
    return this.#steps?.last ?? 0;
  }

  #table(kind: string, title: string, order: string, entries: Entry<State>[], { step }: Lists<State>): TemplateResult {
    const row = (entry: Entry<State>): TemplateResult => html`<tr class=${entry.step === step ? "fresh" : ""}>
      <th scope="row">${this.#show(entry.state)}</th>
      <td>${rounded(entry.g)}</td><td>${rounded(entry.h)}</td><td>${rounded(entry.f)}</td>
      <td>${entry.parent === null ? "none" : this.#show(entry.parent)}</td>
      ${kind === "cut" ? html`<td class="why">${cutValue(entry)}, over ${entry.limit ? `${entry.limit} ${this.#query.values[entry.limit]}` : "the bound"}</td>` : nothing}
    </tr>`;
    const headings = ["State", "g", "h", "f", "Parent", ...(kind === "cut" ? ["Why"] : [])];
    return html`<section class="list ${kind}">
      <h2>${title} <span class="badge">${grouped(entries.length)}</span> <small>${order}</small></h2>
      <div tabindex="0" role="group" aria-label="${title} list">
        <table>
          <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
          <tbody>${entries.slice(0, MOST_ROWS).map(row)}</tbody>
        </table>
        ${entries.length > MOST_ROWS ? html`<p class="muted">and ${grouped(entries.length - MOST_ROWS)} more</p>` : nothing}
      </div>
    </section>`;
  }

  #play(from: number): void {
    const last = this.#last;
    const delay = Math.min(Math.max(PLAY_MS / last, FASTEST_MS), SLOWEST_MS);
    const stride = Math.ceil((last * FASTEST_MS) / PLAY_MS);
    let step = from < last ? from : 0;
    this.#passing = step;
    this.#timer = window.setInterval(() => {
      step += stride;
      if (step >= last) return this.goTo(last);
      this.#passing = step;
      this.#update();
    }, delay);
    this.#update();
  }

  #stop(): void {
    clearInterval(this.#timer);
    this.#timer = this.#passing = undefined;
  }
}
