import { InputError } from "../../shared/errors.ts";
import { isIgnoredInLink } from "../../shared/options/links.ts";
import { readOptions } from "../../shared/options/read.ts";
import { quote } from "../../shared/words.ts";
import { linkTo } from "./api.ts";
import { attempt } from "./attempt.ts";
import type { OpenedFile, OpenedPicture } from "./files.ts";
import { keepFile, loadedFile, loadFile } from "./kept-files.ts";
import type { Rules } from "./rules.ts";
import { type Patch, type Values, without } from "./values.ts";

/** State that is not in the URL. It is stored in `history.state`, which survives a reload. */
interface HistoryState {
  idleValues?: Values;
  savedBookOptions?: Patch | undefined;
  savedGoals?: Patch | undefined;
  /** The keys of the kept files. */
  file?: string | undefined;
  font?: string | undefined;
  pictureView?: Pick<OpenedPicture, "isShown" | "choices"> | undefined;
}

/** In a link between pages, the key of the open file. It moves to the history entry on arrival. */
const FILE_PARAMETER = "file";
const FILE_IS_GONE = "Your file is not kept in this browser. Open it again.";
/** The controls that change many times in one edit. */
const CONTINUOUS = "textarea, input:is([type=text], [type=range], [type=color])";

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
  /** On the puzzle page, the goals of the boards that follow. */
  savedGoals: Patch | undefined;
  file: OpenedFile | undefined;
  /** The visitor's own font, for printing. */
  font: OpenedFile | undefined;
  readonly #onChange: () => void;
  /** The field whose edit made the current history entry, until it loses the focus. */
  #editedField: Element | undefined;

  constructor(rules: Rules, onChange: () => void) {
    this.rules = rules;
    this.#onChange = onChange;
  }

  /** Reads the URL, now and whenever Back or Forward changes it. */
  start(): void {
    addEventListener("popstate", () => this.#arrive());
    addEventListener("focusout", () => (this.#editedField = undefined));
    void this.#arrive();
  }

  /** The URL of another page, with these options and the open file. */
  linkTo(path: string, values: Values = this.given, file = this.file): string {
    return linkTo(path, { ...values, ...(file && { [FILE_PARAMETER]: keepFile(file).key }) });
  }

  /** Goes to another page, once the open file is stored. */
  async goTo(path: string, values: Values = this.given, file = this.file): Promise<void> {
    const link = this.linkTo(path, values, file);
    if (file) await keepFile(file).written;
    location.assign(link);
  }

  /**
   * Applies a patch and updates the URL. It adds a history entry, so that Back undoes it, unless it goes on with the
   * edit of one field. `push` overrides that.
   */
  change(patch: Patch, { push }: { push?: boolean } = {}): void {
    const before = { ...this.idleValues, ...this.given };
    const changed = Object.keys(patch).filter((name) => (patch[name] || undefined) !== before[name]);
    const isOtherFile = keyOf(this.file) !== history.state?.file;
    const outlived = this.rules.outlived?.(changed, isOtherFile) ?? [];
    const displaced = Object.keys(patch).flatMap((name) => (patch[name] && this.rules.displaces[name]) || []);
    const kept = without(before, [...outlived, ...displaced, ...Object.keys(patch)]);
    const all = { ...kept, ...Object.fromEntries(Object.entries(patch).filter(([, text]) => text)) } as Values;
    this.#validate(all);
    const idle = Object.keys(this.rules.idle(this.values));
    this.#validate(without(all, idle));
    this.idleValues = without(all, Object.keys(this.given));
    this.#writeHistory(push);
    this.#onChange();
  }

  /** The valid values of the options in these option sets. */
  of(...sets: object[]): Values {
    return Object.fromEntries(Object.entries(this.values).filter(([name]) => sets.some((set) => name in set)));
  }

  #writeHistory(push: boolean | undefined): void {
    const { idleValues, savedBookOptions, savedGoals, file, font } = this;
    const pictureView = file?.picture && { isShown: file.picture.isShown, choices: file.picture.choices };
    const entry: HistoryState = {
      idleValues,
      savedBookOptions,
      savedGoals,
      file: keyOf(file),
      font: keyOf(font),
      pictureView,
    };
    const url = linkTo(location.pathname, this.given);
    if (url === location.href && JSON.stringify(entry) === JSON.stringify(history.state)) return;
    const field = (push === undefined && document.activeElement?.closest(CONTINUOUS)) || undefined;
    const isNewChoice = push ?? (!field || field !== this.#editedField);
    history[isNewChoice ? "pushState" : "replaceState"](entry, "", url);
    if (isNewChoice) this.#editedField = field;
  }

  /** Takes up the current history entry, once its files are loaded. */
  async #arrive(): Promise<void> {
    this.#editedField = undefined;
    const url = new URL(location.href);
    const carried = url.searchParams.get(FILE_PARAMETER);
    if (carried) {
      url.searchParams.delete(FILE_PARAMETER);
      history.replaceState({ file: carried }, "", url);
    }
    const entry: HistoryState | null = history.state;
    const wanted = [entry?.file, entry?.font].flatMap((key) => (key && !loadedFile(key) ? [key] : []));
    if (wanted.length > 0) await Promise.all(wanted.map(loadFile));
    // The visitor may have gone on to another entry meanwhile.
    if (entry !== history.state) return;
    this.#readUrl();
    this.#onChange();
  }

  #readUrl(): void {
    const entries = [...new URLSearchParams(location.search)].filter(
      ([name]) => !isIgnoredInLink(name, this.rules.options),
    );
    const entry: HistoryState = history.state ?? {};
    const { file: key, pictureView } = entry;
    const file = loadedFile(key);
    this.idleValues = entry.idleValues ?? {};
    this.savedBookOptions = entry.savedBookOptions;
    this.savedGoals = entry.savedGoals;
    this.font = loadedFile(entry.font);
    this.file = file?.picture ? { ...file, picture: { ...file.picture, ...pictureView } } : file;
    this.#validate(Object.fromEntries(entries));
    for (const [name, text] of entries) {
      if (text === this.given[name]) continue;
      this.faults[name] = `${quote(name)} is given twice, as ${quote(text)} and ${quote(this.given[name])}.`;
    }
    if (key && !file) this.faults[FILE_PARAMETER] = FILE_IS_GONE;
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

function keyOf(file: OpenedFile | undefined): string | undefined {
  return file && keepFile(file).key;
}
