import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { createElement } from "lucide";
import { ICON_NAMES, type IconName } from "../../shared/drawing/icon-names.ts";
import { ICONS } from "../../shared/drawing/icon-set.ts";
import { InputError } from "../../shared/errors.ts";
import { WORDS } from "../../shared/export/print/languages.ts";
import type { Maze } from "../../shared/maze/model/maze.ts";
import { counted } from "../../shared/words.ts";
import { fetchApi } from "../common/api.ts";
import { attempt } from "../common/attempt.ts";
import { Downloader, saveBlob } from "../common/download.ts";
import { OptionForm } from "../common/form.ts";
import { warning } from "../common/page.ts";
import type { Query } from "../common/query.ts";
import { cached } from "../common/values.ts";
import { renderChapters, renderFrontMatter, renderThemes } from "./book-editor.ts";
import { renderFontPicker } from "./font-picker.ts";
import { menuField } from "./list-editor.ts";
import { BOOK_NAMES, bookJob, bookOnlyOptions, type PrintJob, sheetJob } from "./print-job.ts";
import { PrintPreview } from "./print-preview.ts";

const PAPERS = { a4: "A4", letter: "Letter", a5: "A5", "6x9in": "6 × 9 in" };
const DEFAULT_COUNT = String(bookOnlyOptions.count.default);

const LANGUAGES = {
  "": "English",
  es: "Español",
  fr: "Français",
  de: "Deutsch",
  pt: "Português",
  ja: "日本語",
  zh: "中文",
};

const ICONS_IN_VIEW: IconName[] = ["rabbit", "carrot", "dog", "bone", "rocket", "earth", "flag"];

/** Planning a book measures each of its outlines. */
const planBookJob = cached((values) => attempt(() => bookJob(values)));

const FORM_SETTINGS = {
  orientation: { placeholder: "as usual" },
  answersPerPage: { placeholder: "as many as fit" },
  gutter: { placeholder: "as KDP asks" },
  labels: { isWide: true },
  sections: { isWide: true },
};

type PrintOptionName = keyof typeof bookOnlyOptions;

export function isPrintOption(name: string): boolean {
  return Object.hasOwn(bookOnlyOptions, name);
}

/** What /print shows: a sheet with the current maze, or a book of mazes with the same options. */
export class PrintSection {
  readonly #query: Query;
  readonly #preview: PrintPreview;
  readonly #downloader: Downloader;

  constructor(query: Query, update: () => void) {
    this.#query = query;
    this.#preview = new PrintPreview(update);
    this.#downloader = new Downloader(update);
  }

  /** `isStale` says that another maze is about to replace this one. */
  render(maze: Maze, isStale: boolean): TemplateResult {
    const query = this.#query;
    const { file } = query;
    const isBook = !file && BOOK_NAMES.some((name) => name in query.given);
    const faults = new OptionForm(query, FORM_SETTINGS).faults(isPrintOption);
    const plan = (): PrintJob | InputError =>
      isBook ? planBookJob(query.values) : attempt(() => sheetJob(query, maze));
    const planned = faults.length > 0 ? undefined : plan();
    const job = planned instanceof InputError ? undefined : planned;
    this.#preview.setJob(job, query.font?.bytes);
    const refusal = planned instanceof InputError ? planned.message : this.#preview.refusal;
    const save = async ({ url, name, body }: PrintJob): Promise<void> => {
      const pdf = await this.#preview.pdf();
      // The server takes no font, and may take longer to make a book than it allows itself.
      if (pdf instanceof Uint8Array) saveBlob(new Blob([pdf as BlobPart], { type: "application/pdf" }), name);
      else if (pdf === undefined && !query.font)
        await this.#downloader.save(name, async (signal) =>
          (await fetchApi(url, { method: body ? "POST" : "GET", body, signal })).blob(),
        );
    };
    const { chapters, sections, lang } = query.values;
    const setLanguage = (lang: string | undefined): void => query.change({ lang });
    return html`<div class="print">
      <div class="print-result">
        ${this.#preview.render()}
        ${faults}${refusal ? warning(refusal) : nothing}
        <button class="primary" ?disabled=${!job || Boolean(refusal) || isStale} @click=${({ detail: clicks }: MouseEvent) => clicks < 2 && job && save(job)}>
          Download the ${isBook ? "book" : "sheet"} (PDF)
        </button>
        ${this.#downloader.render()}
        ${job?.mazes && !refusal ? this.#renderFacts(job.mazes) : nothing}
      </div>
      <div class="print-choices">
        ${file ? nothing : this.#renderKind(isBook)}
        ${isBook ? renderThemes(query) : nothing}
        ${this.#choice("paper", "Paper", PAPERS)}
        ${isBook ? this.#choice("perPage", "Mazes to a page", { 1: "1", 2: "2", 4: "4", 6: "6" }) : nothing}
        <div class="print-words">
          ${isBook && !chapters && !sections ? this.#textField("count", "How many", DEFAULT_COUNT, DEFAULT_COUNT) : nothing}${this.#textField("title", "Title", WORDS[(lang ?? "en") as keyof typeof WORDS].title)}
        </div>
        ${isBook && !chapters ? this.#checkbox("rising", "Start easy and get harder", false) : nothing}
        ${isBook ? html`${renderChapters(query)}${renderFrontMatter(query)}` : nothing}
        ${this.#checkbox("answers", isBook ? "Answers at the back" : "Add the answer on a second page", isBook)}
        <div class="print-words">${this.#textField("prompt", isBook ? "A line above each maze" : "A line above the maze", "such as: Find the carrot")}</div>
        ${this.#icons("startIcon", "Picture at the start")}${this.#icons("goalIcon", "Picture at the goal")}
        <div class="print-words">${menuField("Language", LANGUAGES, lang === "en" ? "" : lang, setLanguage)}</div>
        ${renderFontPicker(query)}
        ${this.#renderMore(isBook)}
      </div>
    </div>`;
  }

  #renderFacts({ count, most }: NonNullable<PrintJob["mazes"]>): TemplateResult {
    const { report } = this.#preview;
    const kdp =
      report &&
      (report.kdpFaults.length > 0
        ? html`<p>Amazon's KDP would refuse it:</p><ul>${report.kdpFaults.map((text) => html`<li>${text}</li>`)}</ul>`
        : html`<p>It meets KDP's rules for a paperback's inside pages.</p>`);
    return html`<div class="print-facts" role="status">
      <p><b>${counted(count, "maze")}${report ? ` on ${counted(report.pages, "page")}` : ""}.</b>
        <span class="muted">A book here holds up to ${most} of this size.</span></p>
      ${kdp}
    </div>`;
  }

  #renderKind(isBook: boolean): TemplateResult {
    const query = this.#query;
    const toSheet = (): void => {
      // A sheet and a book have different defaults for `answers`, so the book keeps its own.
      query.savedBookOptions = Object.fromEntries([...BOOK_NAMES, "answers"].map((name) => [name, query.given[name]]));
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
      ...(values.chapters ? [] : ["sizeTo"]),
      ...(values.rising === "true" ? [] : ["order"]),
      ...(values.answers === "false" ? [] : ["answersPerPage"]),
      "titlePage",
      ...(values.titlePage === "true" ? ["subtitle", "author"] : []),
      ...["pageNumbers", "smallPrint", "singleSided", "unique", "labels"],
      // Only a link can bring these, as JSON.
      ...["sections", "cycle"].filter((name) => name in given),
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
    const button = (icon: IconName): TemplateResult =>
      html`<button aria-label=${icon} title=${icon} aria-pressed=${icon === chosen}
        @click=${() => this.#query.change({ [name]: icon })}>${drawIcon(icon)}</button>`;
    const others = ICON_NAMES.filter((icon) => !ICONS_IN_VIEW.includes(icon));
    return html`<fieldset><legend>${legend}</legend><div class="print-icons">
      <button class="plain" aria-pressed=${!chosen} @click=${() => this.#query.change({ [name]: undefined })}>None</button>
      ${ICONS_IN_VIEW.map(button)}
    </div>
    <details class="more-shapes">
      <summary>More pictures<span class="badge">${others.find((icon) => icon === chosen) ?? others.length}</span></summary>
      <div class="print-icons">${others.map(button)}</div>
    </details></fieldset>`;
  }

  /** Emptying the field sets the option to `fallback`. */
  #textField(name: "count" | "title" | "prompt", label: string, placeholder: string, fallback = ""): TemplateResult {
    const query = this.#query;
    const set = ({ target }: Event): void => query.change({ [name]: (target as HTMLInputElement).value || fallback });
    return html`<label class="print-${name}">${label}
      <input id=${name} type="text" inputmode=${name === "count" ? "numeric" : "text"} autocomplete="off"
        placeholder=${placeholder} aria-invalid=${name in query.faults} .value=${query.given[name] ?? ""} @change=${set} />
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
