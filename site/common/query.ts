import { InputError } from "../../shared/errors.ts";
import { isIgnoredInLink } from "../../shared/options/links.ts";
import { readOptions } from "../../shared/options/read.ts";
import { quote } from "../../shared/words.ts";
import { linkTo } from "./api.ts";
import { attempt } from "./attempt.ts";
import type { OpenedFile } from "./files.ts";
import type { Rules } from "./rules.ts";
import { type Patch, type Values, without } from "./values.ts";

/** State that is not in the URL. It is stored in `history.state`, which survives a reload. */
interface HistoryState {
  idleValues?: Values;
  savedBookOptions?: Patch | undefined;
  file?: OpenedFile | undefined;
}

/** A playground's state: the query of the page's URL, and the file that is open. */
export class Query {
  readonly rules: Rules;
  /** The options as typed, including invalid and misspelled ones. */
  given: Values = {};
  /** The valid options, normalized: `algo=Wilson` becomes "wilson". */
  values: Values = {};
  /** The error message for each invalid or unknown option. */
  faults: Record<string, string> = {};
  /** Options that do not apply now (see `Rules.idle`). They leave the URL, and return when they apply again. */
  idleValues: Values = {};
  /** The book options, kept while the visitor has chosen to print a single sheet. */
  savedBookOptions: Patch | undefined;
  file: OpenedFile | undefined;
  readonly #onChange: () => void;

  constructor(rules: Rules, onChange: () => void) {
    this.rules = rules;
    this.#onChange = onChange;
  }

  /** Reads the URL, now and whenever Back or Forward changes it. */
  start(): void {
    const read = (): void => {
      this.#readUrl();
      this.#onChange();
    };
    addEventListener("popstate", read);
    read();
  }

  /** Applies a patch and updates the URL. With `push` it adds a history entry, so that Back undoes the change. */
  change(patch: Patch, { push = false } = {}): void {
    const displaced = Object.keys(patch).flatMap((name) => (patch[name] && this.rules.displaces[name]) || []);
    const kept = without({ ...this.idleValues, ...this.given }, [...displaced, ...Object.keys(patch)]);
    const all = { ...kept, ...Object.fromEntries(Object.entries(patch).filter(([, text]) => text)) } as Values;
    this.#validate(all);
    const idle = Object.keys(this.rules.idle(this.values));
    this.#validate(without(all, idle));
    this.idleValues = without(all, Object.keys(this.given));
    this.#writeHistory(push ? "pushState" : "replaceState");
    this.#onChange();
  }

  /** The valid values of the options in these option sets. */
  of(...sets: object[]): Values {
    return Object.fromEntries(Object.entries(this.values).filter(([name]) => sets.some((set) => name in set)));
  }

  #writeHistory(method: "pushState" | "replaceState"): void {
    const { idleValues, savedBookOptions, file } = this;
    const write = (entry: HistoryState): void => history[method](entry, "", linkTo(location.pathname, this.given));
    try {
      write({ idleValues, savedBookOptions, file });
    } catch {
      // Browsers limit the size of a history entry. A file over the limit stays open, but is lost on reload.
      write({ idleValues, savedBookOptions });
    }
  }

  #readUrl(): void {
    const entries = [...new URLSearchParams(location.search)].filter(
      ([name]) => !isIgnoredInLink(name, this.rules.options),
    );
    const { idleValues = {}, savedBookOptions, file }: HistoryState = history.state ?? {};
    [this.idleValues, this.savedBookOptions, this.file] = [idleValues, savedBookOptions, file];
    this.#validate(Object.fromEntries(entries));
    for (const [name, text] of entries) {
      if (text === this.given[name]) continue;
      this.faults[name] = `${quote(name)} is given twice, as ${quote(text)} and ${quote(this.given[name])}.`;
    }
    if (entries.some(([name]) => name === "seed") || !this.given.seed) return;
    const url = new URL(location.href);
    url.search += `${url.search && "&"}seed=${this.given.seed}`;
    history.replaceState(history.state, "", url);
  }

  /** Splits `given` into values and faults, and adds a random seed if one is needed. */
  #validate(given: Values): void {
    const { options, idle } = this.rules;
    [this.given, this.values, this.faults] = [{ ...given }, {}, {}];
    for (const [name, text] of Object.entries(given)) {
      const checked = attempt(() => readOptions(options, { [name]: text }));
      if (checked instanceof InputError) this.faults[name] = checked.message;
      else
        this.values[name] = options[name].json.enum || options[name].json.type !== "string" ? `${checked[name]}` : text;
    }
    if (!("seed" in given) && this.values.daily !== "true" && !idle(this.values).seed) {
      this.given.seed = this.values.seed = this.rules.freshSeed(this.values);
    }
  }
}
