import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { createElement } from "lucide";
import { InputError } from "../../shared/errors.ts";
import { ICONS } from "../../shared/export/pdf/kit/icon-set.ts";
import { ICON_NAMES } from "../../shared/export/print/icons.ts";
import type { Maze } from "../../shared/maze/model/maze.ts";
import { attempt } from "../common/attempt.ts";
import { Downloader } from "../common/download.ts";
import { OptionForm } from "../common/form.ts";
import { warning } from "../common/page.ts";
import type { Query } from "../common/query.ts";
import { BOOK_NAMES, bookJob, bookOnlyOptions, type PrintJob, sheetJob } from "./print-job.ts";
import { PrintPreview } from "./print-preview.ts";

const PAPERS = { a4: "A4", letter: "Letter", a5: "A5", "6x9in": "6 × 9 in" };
const DEFAULT_COUNT = String(bookOnlyOptions.count.default);

const FORM_SETTINGS = {
  orientation: { placeholder: "as usual" },
  answersPerPage: { placeholder: "as many as fit" },
  gutter: { placeholder: "0mm" },
  labels: { isWide: true },
  sections: { isWide: true },
};

type PrintOptionName = keyof typeof bookOnlyOptions;

export function isPrintOption(name: string): boolean {
  return Object.hasOwn(bookOnlyOptions, name);
}

/** The Print section: a sheet with the current maze, or a book of mazes with the same options. */
export class PrintSection {
  readonly #query: Query;
  readonly #preview: PrintPreview;
  readonly #downloader: Downloader;

  constructor(query: Query, update: () => void) {
    this.#query = query;
    this.#preview = new PrintPreview(update);
    this.#downloader = new Downloader(update);
  }

  render(maze: Maze): TemplateResult {
    const query = this.#query;
    const { file } = query;
    const isBook = !file && BOOK_NAMES.some((name) => name in query.given);
    const faults = new OptionForm(query, FORM_SETTINGS).faults(isPrintOption);
    const planned = faults.length > 0 ? undefined : attempt(() => (isBook ? bookJob(query) : sheetJob(query, maze)));
    const job = planned instanceof InputError ? undefined : planned;
    this.#preview.setJob(job);
    const refusal = planned instanceof InputError ? planned.message : this.#preview.refusal;
    const save = async ({ url, name, body }: PrintJob): Promise<void> => {
      if (await this.#preview.isPrintable()) await this.#downloader.save(url, name, body);
    };
    return html`<div class="print">
      <div class="print-choices">
        ${file ? nothing : this.#renderKind(isBook)}
        ${this.#choice("paper", "Paper", PAPERS)}
        ${isBook ? this.#choice("perPage", "Mazes to a page", { 1: "1", 2: "2", 4: "4", 6: "6" }) : nothing}
        <div class="print-words">${isBook ? this.#textField("count", "How many", DEFAULT_COUNT) : nothing}${this.#textField("title", "Title")}</div>
        ${isBook ? this.#checkbox("rising", "Start easy and get harder", false) : nothing}
        ${this.#checkbox("answers", isBook ? "Answers at the back" : "Add the answer on a second page", isBook)}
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
      query.savedBookOptions = Object.fromEntries(BOOK_NAMES.map((name) => [name, query.given[name]]));
      query.change(Object.fromEntries(BOOK_NAMES.map((name) => [name, undefined])));
    };
    return html`<div class="print-options" role="group" aria-label="What to print">
      <button aria-pressed=${!isBook} @click=${() => isBook && toSheet()}>This maze</button>
      <button aria-pressed=${isBook} @click=${() => isBook || query.change(query.savedBookOptions ?? { count: DEFAULT_COUNT })}>A book of mazes</button>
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
      ${new OptionForm(this.#query, FORM_SETTINGS).fields(names)}
    </details>`;
  }

  #choice(name: "paper" | "perPage", legend: string, labels: Record<string, string>): TemplateResult {
    const chosen = this.#query.values[name] ?? String(bookOnlyOptions[name].default);
    const button = ([value, label]: [string, string]): TemplateResult =>
      html`<button aria-pressed=${value === chosen} @click=${() => this.#query.change({ [name]: value })}>${label}</button>`;
    return html`<fieldset><legend>${legend}</legend><div class="print-options">${Object.entries(labels).map(button)}</div></fieldset>`;
  }

  #icons(name: PrintOptionName, legend: string): TemplateResult {
    const chosen = this.#query.values[name];
    const button = (icon: (typeof ICON_NAMES)[number]): TemplateResult =>
      html`<button aria-label=${icon} title=${icon} aria-pressed=${icon === chosen}
        @click=${() => this.#query.change({ [name]: icon })}>${drawIcon(icon)}</button>`;
    return html`<fieldset><legend>${legend}</legend><div class="print-icons">
      <button class="plain" aria-pressed=${!chosen} @click=${() => this.#query.change({ [name]: undefined })}>None</button>
      ${ICON_NAMES.map(button)}
    </div></fieldset>`;
  }

  /** Emptying the field sets the option to `fallback`. */
  #textField(name: "count" | "title", label: string, fallback = ""): TemplateResult {
    const query = this.#query;
    const set = ({ target }: Event): void => query.change({ [name]: (target as HTMLInputElement).value || fallback });
    return html`<label class="print-${name}">${label}
      <input id=${name} type="text" inputmode=${name === "count" ? "numeric" : "text"} autocomplete="off"
        placeholder=${bookOnlyOptions[name].default} aria-invalid=${name in query.faults} .value=${query.given[name] ?? ""} @change=${set} />
    </label>`;
  }

  #checkbox(name: PrintOptionName, label: string, byDefault: boolean): TemplateResult {
    const isOn = (this.#query.values[name] ?? String(byDefault)) === "true";
    return html`<label class="row"><input id=${name} type="checkbox" .checked=${live(isOn)}
      @change=${() => this.#query.change({ [name]: isOn === byDefault ? String(!isOn) : undefined })} />${label}</label>`;
  }
}

function drawIcon(name: keyof typeof ICONS): TemplateResult {
  return html`${guard([name], () => createElement(ICONS[name], { "aria-hidden": "true" }))}`;
}
