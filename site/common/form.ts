import { html, nothing, type TemplateResult } from "lit";
import { inputFor } from "./inputs.ts";
import { labelOf, PLAIN_HELP } from "./labels.ts";
import { warning } from "./page.ts";
import type { Query } from "./query.ts";

export interface Group {
  title: string;
  names: string[];
  /** Without it, a group is folded unless the page was opened with one of its options. */
  isOpen?: boolean;
  extra?: TemplateResult;
}

/** What a page knows of an option beyond its record. */
interface Note {
  unfit?: string[];
  suggestions?: readonly string[];
  /** For a default that depends on other options. */
  placeholder?: string;
  isWide?: boolean;
  /** What is wrong with a value that is valid by itself. */
  fault?: string;
}

type Notes = Record<string, Note>;

const opening = new URLSearchParams(location.search);

/** Controls for a query's options, made from their records. */
export class Form {
  readonly #query: Query;
  readonly #notes: Notes;
  readonly #idle: Record<string, string>;

  constructor(query: Query, notes: Notes) {
    this.#query = query;
    this.#notes = notes;
    this.#idle = query.rules.idle(query.values);
  }

  /** Each option that no group names, and that does not stand `elsewhere` on the page, goes into a last group. */
  panel(groups: Group[], elsewhere: string[]): TemplateResult {
    const placed = [...groups.flatMap(({ names }) => names), ...elsewhere];
    const rest = Object.keys(this.#query.rules.options).filter((name) => !placed.includes(name));
    const all = rest.length > 0 ? [...groups, { title: "More", names: rest }] : groups;
    return html`<section class="panel" aria-label="Options">${all.map((group) => this.group(group))}</section>`;
  }

  fields(names: string[]): TemplateResult {
    return html`<div class="fields">${names.map((name) => this.#field(name))}</div>`;
  }

  /** The message for each bad or unknown option, or for those that `shows` picks. */
  faults(shows: (name: string) => boolean = () => true): TemplateResult[] {
    const query = this.#query;
    return Object.entries(query.faults)
      .filter(([name]) => shows(name))
      .map(([name, message]) =>
        warning(message, html`<button @click=${() => query.change({ [name]: undefined })}>Remove it</button>`),
      );
  }

  group({ title, names, isOpen, extra }: Group): TemplateResult {
    const count = names.filter((name) => name in this.#query.given).length;
    return html`<details ?open=${isOpen ?? names.some((name) => opening.has(name))}>
      <summary>${title}${count > 0 && !isOpen ? html`<span class="badge">${count} set</span>` : nothing}</summary>
      ${this.fields(names)}${extra}
    </details>`;
  }

  #field(name: string): TemplateResult {
    const query = this.#query;
    const option = query.rules.options[name];
    const usual = String(option.default ?? "");
    const { unfit = [], suggestions, placeholder = usual, isWide } = this.#notes[name] ?? {};
    const fault = query.faults[name] ?? this.#notes[name]?.fault;
    // One that came in a link stays in reach, so that it can be cleared.
    const isIdle = name in this.#idle && !(name in query.given);
    const set = (text: string): void => query.change({ [name]: text });
    const value = query.values[name] ?? usual;
    const text = query.given[name] ?? "";
    const control = { name, option, text, placeholder, value, isInvalid: !!fault, isIdle, unfit, set };
    const chip = (word: string): TemplateResult =>
      html`<button aria-pressed=${word === value} ?disabled=${isIdle} @click=${() => set(word === value ? "" : word)}>${word}</button>`;
    return html`<div class="field ${option.json.type} ${isWide ? "wide" : ""}">
      <label for=${name}>${labelOf(name)}</label>
      ${inputFor(option)(control)}
      ${suggestions && html`<div class="chips">${suggestions.map(chip)}</div>`}
      <small id="${name}-about" class=${fault ? "fault" : ""}>${fault ?? this.#idle[name] ?? PLAIN_HELP[name] ?? query.rules.help[name]}</small>
    </div>`;
  }
}
