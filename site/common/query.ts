import { InputError } from "../../shared/errors.ts";
import { isTracking, readOptions } from "../../shared/options/read.ts";
import { freshSeed } from "../../shared/seed.ts";
import { quote } from "../../shared/words.ts";
import { linkTo } from "./api.ts";
import { attempt } from "./attempt.ts";
import type { OpenedFile } from "./files.ts";
import type { Rules } from "./rules.ts";
import { type Patch, type Values, without } from "./values.ts";

/** What a URL cannot hold is kept with its entry in the history, which outlasts a reload. */
interface Entry {
  aside?: Values;
  shelved?: Patch | undefined;
  file?: OpenedFile | undefined;
}

/** A playground's state: the query of the page's URL, and the file that is open. */
export class Query {
  readonly rules: Rules;
  /** As they were typed, the bad and the unknown too. */
  given: Values = {};
  /** Those that passed their checks, in plain spelling. */
  values: Values = {};
  /** What is wrong with each of the others. */
  faults: Record<string, string> = {};
  /** Idle options wait here, and come back when they apply again. */
  aside: Values = {};
  /** Options that the visitor has put away, which come back only when they are asked for. */
  shelved: Patch | undefined;
  file: OpenedFile | undefined;
  readonly #onChange: () => void;

  constructor(rules: Rules, onChange: () => void) {
    this.rules = rules;
    this.#onChange = onChange;
  }

  /** Reads the URL, now and whenever Back or Forward changes it. */
  start(): void {
    const follow = (): void => {
      this.#readUrl();
      this.#onChange();
    };
    addEventListener("popstate", follow);
    follow();
  }

  /** After a `step`, the browser's Back button returns to what was there. */
  change(patch: Patch, { step = false } = {}): void {
    const displaced = Object.keys(patch).flatMap((name) => (patch[name] && this.rules.displaces[name]) || []);
    const kept = without({ ...this.aside, ...this.given }, [...displaced, ...Object.keys(patch)]);
    const all = { ...kept, ...Object.fromEntries(Object.entries(patch).filter(([, text]) => text)) } as Values;
    this.#check(all);
    const idle = Object.keys(this.rules.idle(this.values));
    this.#check(without(all, idle));
    this.aside = without(all, Object.keys(this.given));
    this.#record(step ? "pushState" : "replaceState");
    this.#onChange();
  }

  /** The valid values of some sets of options. */
  of(...sets: object[]): Values {
    return Object.fromEntries(Object.entries(this.values).filter(([name]) => sets.some((set) => name in set)));
  }

  #record(method: "pushState" | "replaceState"): void {
    const { aside, shelved, file } = this;
    const write = (entry: Entry): void => history[method](entry, "", linkTo(location.pathname, this.given));
    try {
      write({ aside, shelved, file });
    } catch {
      // Browsers limit an entry's size, and a file that is over it can still be used.
      write({ aside, shelved });
    }
  }

  #readUrl(): void {
    const entries = [...new URLSearchParams(location.search)].filter(([name]) => !isTracking(name));
    const { aside = {}, shelved, file }: Entry = history.state ?? {};
    [this.aside, this.shelved, this.file] = [aside, shelved, file];
    this.#check(Object.fromEntries(entries));
    for (const [name, text] of entries) {
      if (text === this.given[name]) continue;
      this.faults[name] = `${quote(name)} is given twice, as ${quote(text)} and ${quote(this.given[name])}.`;
    }
    if (entries.some(([name]) => name === "seed") || !this.given.seed) return;
    const url = new URL(location.href);
    url.search += `${url.search && "&"}seed=${this.given.seed}`;
    history.replaceState(history.state, "", url);
  }

  #check(given: Values): void {
    const { options, idle } = this.rules;
    [this.given, this.values, this.faults] = [{ ...given }, {}, {}];
    for (const [name, text] of Object.entries(given)) {
      const checked = attempt(() => readOptions(options, { [name]: text }));
      if (checked instanceof InputError) this.faults[name] = checked.message;
      else
        this.values[name] = options[name].json.enum || options[name].json.type !== "string" ? `${checked[name]}` : text;
    }
    if (!("seed" in given) && this.values.daily !== "true" && !idle(this.values).seed) {
      this.given.seed = this.values.seed = freshSeed();
    }
  }
}
