import { html, nothing, type TemplateResult } from "lit";
import { inputFor } from "./inputs.ts";
import { labelOf, PLAIN_HELP } from "./labels.ts";
import { warning } from "./page.ts";
import type { Query } from "./query.ts";

export interface OptionGroup {
  title: string;
  names: string[];
  /** By default a group is open only if the page's first URL had one of its options. */
  isOpen?: boolean;
  extra?: TemplateResult;
}

/** Settings for one field, in addition to its option's definition. */
interface FieldSettings {
  /** Choices to disable. */
  unfit?: string[];
  suggestions?: readonly string[];
  /** For a default that depends on other options. */
  placeholder?: string;
  isWide?: boolean;
  /** An error for a value that is valid alone, but fails with this maze or the other options. */
  fault?: string;
}

export type FormSettings = Record<string, FieldSettings>;

const initialParams = new URLSearchParams(location.search);

/** Renders form fields for a query's options, from the options' definitions. */
export class OptionForm {
  readonly #query: Query;
  readonly #settings: FormSettings;
  readonly #idle: Record<string, string>;

  constructor(query: Query, settings: FormSettings) {
    this.#query = query;
    this.#settings = settings;
    this.#idle = query.rules.idle(query.values);
  }

  /** Options that are in no group, and not shown `elsewhere` on the page, go into a last group, "More". */
  panel(groups: OptionGroup[], elsewhere: string[]): TemplateResult {
    const placed = [...groups.flatMap(({ names }) => names), ...elsewhere];
    const rest = Object.keys(this.#query.rules.options).filter((name) => !placed.includes(name));
    const all = rest.length > 0 ? [...groups, { title: "More", names: rest }] : groups;
    return html`<section class="panel" aria-label="Options">${all.map((group) => this.group(group))}</section>`;
  }

  fields(names: string[]): TemplateResult {
    return html`<div class="fields">${names.map((name) => this.#field(name))}</div>`;
  }

  /** A warning for each invalid or unknown option that passes `filter`. */
  faults(filter: (name: string) => boolean = () => true): TemplateResult[] {
    const query = this.#query;
    return Object.entries(query.faults)
      .filter(([name]) => filter(name))
      .map(([name, message]) =>
        warning(message, html`<button @click=${() => query.change({ [name]: undefined })}>Remove it</button>`),
      );
  }

  group({ title, names, isOpen, extra }: OptionGroup): TemplateResult {
    const count = names.filter((name) => name in this.#query.given).length;
    return html`<details ?open=${isOpen ?? names.some((name) => initialParams.has(name))}>
      <summary>${title}${count > 0 && !isOpen ? html`<span class="badge">${count} set</span>` : nothing}</summary>
      ${this.fields(names)}${extra}
    </details>`;
  }

  #field(name: string): TemplateResult {
    const query = this.#query;
    const option = query.rules.options[name];
    const defaultText = String(option.default ?? "");
    const { unfit = [], suggestions, placeholder = defaultText, isWide } = this.#settings[name] ?? {};
    const fault = query.faults[name] ?? this.#settings[name]?.fault;
    // An option that does not apply is disabled, unless the URL has it: then the visitor must be able to clear it.
    const isIdle = name in this.#idle && !(name in query.given);
    const set = (text: string): void => query.change({ [name]: text });
    const value = query.values[name] ?? defaultText;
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
