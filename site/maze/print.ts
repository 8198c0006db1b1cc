import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { InputError } from "../../shared/errors.ts";
import { ICON_NAMES } from "../../shared/export/print/icons.ts";
import type { Maze } from "../../shared/maze/model/maze.ts";
import { attempt } from "../common/attempt.ts";
import { Downloader } from "../common/download.ts";
import { Form } from "../common/form.ts";
import { warning } from "../common/page.ts";
import type { Query } from "../common/query.ts";
import { drawIcon } from "./print-icons.ts";
import { BOOK_NAMES, bookJob, bookOnlyOptions, type PrintJob, sheetJob } from "./print-job.ts";
import { PrintPreview } from "./print-preview.ts";

const PAPERS = { a4: "A4", letter: "Letter", a5: "A5", "6x9in": "6 × 9 in" };
const USUAL_COUNT = String(bookOnlyOptions.count.default);

const NOTES = {
  orientation: { placeholder: "as usual" },
  answersPerPage: { placeholder: "as many as fit" },
  gutter: { placeholder: "0mm" },
  labels: { isWide: true },
  sections: { isWide: true },
};

type Name = keyof typeof bookOnlyOptions;

export function isPrintOption(name: string): boolean {
  return Object.hasOwn(bookOnlyOptions, name);
}

/** Prints the maze on show on one sheet, or a book of its like. */
export class Print {
  readonly #query: Query;
  readonly #preview: PrintPreview;
  readonly #downloader: Downloader;

  constructor(query: Query, update: () => void) {
    this.#query = query;
    this.#preview = new PrintPreview(update);
    this.#downloader = new Downloader(update);
  }

  render(maze: Maze, file: Maze | undefined): TemplateResult {
    const query = this.#query;
    const isBook = !file && BOOK_NAMES.some((name) => name in query.given);
    const faults = new Form(query, NOTES).faults(isPrintOption);
    const planned =
      faults.length > 0 ? undefined : attempt(() => (isBook ? bookJob(query) : sheetJob(query, maze, file)));
    const job = planned instanceof InputError ? undefined : planned;
    this.#preview.follow(job);
    const refusal = planned instanceof InputError ? planned.message : this.#preview.refusal;
    const save = async ({ url, name, body }: PrintJob): Promise<void> => {
      if (await this.#preview.isPrintable()) await this.#downloader.save(url, name, body);
    };
    return html`<div class="print">
      <div class="print-choices">
        ${file ? nothing : this.#renderKind(isBook)}
        ${this.#choice("paper", "Paper", PAPERS)}
        ${isBook ? this.#choice("perPage", "Mazes to a page", { 1: "1", 2: "2", 4: "4", 6: "6" }) : nothing}
        <div class="print-words">${isBook ? this.#box("count", "How many", USUAL_COUNT) : nothing}${this.#box("title", "Title")}</div>
        ${isBook ? this.#tick("rising", "Start easy and get harder", false) : nothing}
        ${this.#tick("answers", isBook ? "Answers at the back" : "Add the answer on a second page", isBook)}
        ${this.#icons("startIcon", "Picture at the start")}${this.#icons("goalIcon", "Picture at the goal")}
        ${this.#renderMore(isBook)}
      </div>
      <div class="print-result">
        ${this.#preview.render()}
        ${faults}${refusal ? warning(refusal) : nothing}
        <button class="primary" ?disabled=${!job || Boolean(refusal)} @click=${() => job && save(job)}>
          Download the ${isBook ? "book" : "sheet"} (PDF)
        </button>
        ${this.#downloader.render()}
      </div>
    </div>`;
  }

  #renderKind(isBook: boolean): TemplateResult {
    const query = this.#query;
    const toSheet = (): void => {
      query.shelved = Object.fromEntries(BOOK_NAMES.map((name) => [name, query.given[name]]));
      query.change(Object.fromEntries(BOOK_NAMES.map((name) => [name, undefined])));
    };
    return html`<div class="print-options" role="group" aria-label="What to print">
      <button aria-pressed=${!isBook} @click=${() => isBook && toSheet()}>This maze</button>
      <button aria-pressed=${isBook} @click=${() => isBook || query.change(query.shelved ?? { count: USUAL_COUNT })}>A book of mazes</button>
    </div>`;
  }

  #renderMore(isBook: boolean): TemplateResult {
    const { values, given } = this.#query;
    const ofBook = [
      "gutter",
      "sizeTo",
      ...(values.rising === "true" ? [] : ["order"]),
      ...(values.answers === "false" ? [] : ["answersPerPage"]),
      "titlePage",
      ...(values.titlePage === "true" ? ["subtitle", "author"] : []),
      ...["pageNumbers", "smallPrint", "singleSided", "unique", "labels", "sections"],
    ];
    const names = ["paper", "orientation", "margin", ...(isBook ? ofBook : [])];
    const count = names.filter((name) => name !== "paper" && name in given).length;
    return html`<details>
      <summary>More print options${count > 0 ? html`<span class="badge">${count} set</span>` : nothing}</summary>
      ${new Form(this.#query, NOTES).fields(names)}
    </details>`;
  }

  #choice(name: "paper" | "perPage", legend: string, labels: Record<string, string>): TemplateResult {
    const chosen = this.#query.values[name] ?? String(bookOnlyOptions[name].default);
    const button = ([value, label]: [string, string]): TemplateResult =>
      html`<button aria-pressed=${value === chosen} @click=${() => this.#query.change({ [name]: value })}>${label}</button>`;
    return html`<fieldset><legend>${legend}</legend><div class="print-options">${Object.entries(labels).map(button)}</div></fieldset>`;
  }

  #icons(name: Name, legend: string): TemplateResult {
    const chosen = this.#query.values[name];
    const button = (icon: (typeof ICON_NAMES)[number]): TemplateResult =>
      html`<button aria-label=${icon} title=${icon} aria-pressed=${icon === chosen}
        @click=${() => this.#query.change({ [name]: icon })}>${drawIcon(icon)}</button>`;
    return html`<fieldset><legend>${legend}</legend><div class="print-icons">
      <button class="plain" aria-pressed=${!chosen} @click=${() => this.#query.change({ [name]: undefined })}>None</button>
      ${ICON_NAMES.map(button)}
    </div></fieldset>`;
  }

  /** An emptied box takes `fallback`. */
  #box(name: "count" | "title", label: string, fallback = ""): TemplateResult {
    const query = this.#query;
    const set = ({ target }: Event): void => query.change({ [name]: (target as HTMLInputElement).value || fallback });
    return html`<label class="print-${name}">${label}
      <input id=${name} type="text" inputmode=${name === "count" ? "numeric" : "text"} autocomplete="off"
        placeholder=${bookOnlyOptions[name].default} aria-invalid=${name in query.faults} .value=${query.given[name] ?? ""} @change=${set} />
    </label>`;
  }

  #tick(name: Name, label: string, usual: boolean): TemplateResult {
    const isOn = (this.#query.values[name] ?? String(usual)) === "true";
    return html`<label class="row"><input id=${name} type="checkbox" .checked=${live(isOn)}
      @change=${() => this.#query.change({ [name]: isOn === usual ? String(!isOn) : undefined })} />${label}</label>`;
  }
}
