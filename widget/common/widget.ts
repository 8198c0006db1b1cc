import {
  html,
  nothing,
  type PropertyDeclaration,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import { gameOptions } from "../../shared/elements/common.ts";
import { type ErrorFields, fieldsOf, InputError } from "../../shared/errors.ts";
import { type Checked, type OptionSet, readOptions } from "../../shared/options/read.ts";
import { seedOptions } from "../../shared/seed.ts";
import { kebab } from "../../shared/words.ts";
import { ContentSource } from "./content-source.ts";
import { renderButton } from "./controls.ts";
import { type CommonLabels, fillLabel, type Label, readLabels, type Say } from "./labels.ts";
import { Language } from "./language.ts";
import { LoadError } from "./loading.ts";
import { OptionsElement } from "./options-element.ts";
import { ResultCard } from "./result.ts";
import { seriesId } from "./saved-games.ts";

/** The `detail` of an error event. */
export interface ErrorDetail extends ErrorFields {
  message: string;
}

/**
 * The base of both elements. It shows the content or an error, sends the ready and error events, and holds the labels.
 *
 * @csspart frame - All of the element.
 * @csspart toolbar - The bar of buttons.
 * @csspart actions - Its Hint, Restart, Solve and New buttons, and the timer.
 * @csspart button - Each button.
 * @csspart timer - The time since the first move.
 * @csspart status - The words under the buttons.
 * @csspart result - The card that a win shows.
 * @csspart error - The message of a bad attribute.
 * @cssprop --mazewright-ink - The colour of walls and text.
 * @cssprop --mazewright-paper - The colour behind them.
 * @cssprop --mazewright-line - The colour of the buttons' borders.
 * @cssprop --mazewright-accent - The colour of the player, the focus ring and a pressed button.
 * @cssprop --mazewright-font-size - The size of the text, which the controls' sizes follow.
 * @cssprop --mazewright-max-height - The board's maximum height.
 */
export abstract class Widget<
  Content extends object,
  Labels extends CommonLabels & Record<string, Label>,
> extends OptionsElement {
  static override properties: PropertyDeclarations = { labels: { noAccessor: true } };

  /** @internal */
  gameOptions: Checked<typeof gameOptions> = readOptions(gameOptions);
  protected readonly source: ContentSource<Content> = new ContentSource(this);
  protected readonly resultCard: ResultCard = new ResultCard(this);
  readonly #name: "maze" | "puzzle";
  readonly #defaults: Labels;
  readonly #language = new Language(this, () => this.#mergeLabels());
  /** The labels that the page has set. */
  #ownLabels: Record<string, Label> = {};
  #labels: Labels;
  /** The error from the last `labels`, if they were invalid. */
  #badLabels: unknown;
  /** The maze or puzzle being shown. Undefined while it loads, and after an error. */
  #shown: object | undefined;
  #error: InputError | undefined;
  #hadFocus = false;
  /** The content or error message of the last ready or error event, so that each is sent once. */
  #announced: object | string | undefined;

  /** `name` is the element's main property, and the prefix of its events. */
  constructor(name: "maze" | "puzzle", defaults: Labels) {
    super();
    this.#name = name;
    this.#defaults = this.#labels = defaults;
  }

  /** Every word that the element shows or says, in its language. Set it to replace any of them. */
  get labels(): Partial<Record<keyof Labels, Label>> {
    return structuredClone(this.#labels);
  }

  set labels(labels: Partial<Record<keyof Labels, Label>> | string | null | undefined) {
    try {
      this.#badLabels = undefined;
      this.#ownLabels = readLabels(labels, this.#defaults);
    } catch (error) {
      this.#badLabels = error;
    }
    this.#mergeLabels();
  }

  #mergeLabels(): void {
    const { translation } = this.#language;
    this.#labels = { ...this.#defaults, ...translation?.common, ...translation?.[this.#name], ...this.#ownLabels };
    this.requestUpdate();
  }

  /** @internal */
  get isActive(): boolean {
    return this.isConnected && this.isReady;
  }

  /** @internal */
  recordWin(): number | undefined {
    return this.source.recordWin();
  }

  /** @internal Labels of the page's own are taken to be in the page's language, even if it is not built in. */
  get locale(): string {
    return Object.keys(this.#ownLabels).length > 0 ? this.#language.pageLocale : this.#language.locale;
  }

  /** @internal */
  readonly say: Say<Labels> = (label, values) => {
    const { locale, pageLocale } = this.#language;
    return fillLabel(this.#labels[label], values, label in this.#ownLabels ? pageLocale : locale);
  };

  /** @internal Sends `maze-move` for "move", and so on. Listeners may change `detail`, so pass a copy. */
  readonly emit = (type: string, detail: object): void => {
    this.dispatchEvent(new CustomEvent(`${this.#name}-${type}`, { detail, bubbles: true, composed: true }));
  };

  override connectedCallback(): void {
    super.connectedCallback();
    this.retry();
  }

  /** Setting `src` retries a failed load, even if the value is the same. */
  override requestUpdate(name?: PropertyKey, old?: unknown, options?: PropertyDeclaration): void {
    super.requestUpdate(name, old, options);
    if (name === "src" && this.hasUpdated) this.retry();
  }

  /** Retries a failed load. The update also resumes paused animations and searches. */
  protected retry(): void {
    this.source.retry();
    this.requestUpdate();
  }

  /** A new object each time that `labels` or the language changes, so it can serve as a cache key. */
  protected get currentLabels(): Labels {
    return this.#labels;
  }

  /** Whether the last update showed a maze or a puzzle. */
  protected get isReady(): boolean {
    return this.#shown !== undefined;
  }

  /**
   * Applies the changed properties. Returns the content to show, or undefined while it loads. May throw an InputError.
   */
  protected abstract prepare(changed: PropertyValues): object | undefined;

  /** Draws what `prepare` returned, or a placeholder of the same size. */
  protected abstract renderContent(): TemplateResult;

  /** Plays the game by a key, wherever in the element the focus is. */
  protected abstract playKey(event: KeyboardEvent): void;

  /** What `ContentSource` needs to remember games that have no fixed seed. `generating` are the options that make them. */
  protected seriesOf(generating: OptionSet): { series: string | undefined; isDaily: boolean; hasSeed: boolean } {
    const given = this.given(generating);
    const { seed, daily } = readOptions(seedOptions, this.given(seedOptions));
    const series = this.gameOptions.remember ? seriesId(this.#name, this.id, given) : undefined;
    return { series, isDaily: daily, hasSeed: seed !== undefined };
  }

  /** The `detail` of the ready event. */
  protected abstract get readyDetail(): object;

  /** The first update waits for the translation, so that no English shows before it. */
  protected override async scheduleUpdate(): Promise<void> {
    while (!this.hasUpdated && this.#language.pending) await this.#language.pending;
    super.scheduleUpdate();
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.#hadFocus = Boolean(this.shadowRoot?.activeElement);
    this.#shown = this.#error = undefined;
    try {
      const thing = this.prepare(changed);
      if (this.#badLabels) throw this.#badLabels;
      this.#shown = thing;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#error = error;
    }
  }

  get #message(): string | undefined {
    return this.#error instanceof LoadError ? this.#error.translate(this.say) : this.#error?.spelled(kebab);
  }

  protected override render(): TemplateResult {
    const retry = this.#error instanceof LoadError ? renderButton(this.say("retry"), () => this.retry()) : nothing;
    const content = this.#error
      ? html`<p part="error" role="alert">${this.#message}</p>${retry}`
      : this.renderContent();
    return html`<div part="frame" lang=${this.locale} tabindex="-1"
      @keydown=${this.#onKey} @click=${focusButton}>${content}</div>`;
  }

  /** A slider, a list or a text has its own use for the arrows. */
  readonly #onKey = {
    capture: true,
    handleEvent: (event: KeyboardEvent): void => {
      const isTaken = (event.target as Element).matches("input, select, textarea");
      if (!isTaken && this.isReady && !this.gameOptions.readonly) this.playKey(event);
    },
  };

  protected override updated(): void {
    if (this.#hadFocus) this.#keepFocus();
    const message = this.#message;
    const outcome = message ?? this.#shown;
    if (outcome === this.#announced) return;
    this.#announced = outcome;
    if (this.#error) this.emit("error", { message, ...fieldsOf(this.#error) });
    else if (outcome) this.emit("ready", this.readyDetail);
  }

  /** If the focused control has been removed, moves the focus to the board, or else to Retry or the frame. */
  #keepFocus(): void {
    const root = this.shadowRoot as ShadowRoot;
    const frame = root.querySelector("[part=frame]") as HTMLElement;
    if (root.activeElement && root.activeElement !== frame) return;
    (root.querySelector<HTMLElement>('[tabindex="0"], [part=error] + button') ?? frame).focus({ preventScroll: true });
  }
}

/** Safari does not focus a clicked button, so the arrow keys would scroll the page. */
function focusButton({ target }: Event): void {
  (target as Element).closest("button")?.focus({ preventScroll: true });
}

/** Registers an element, unless there is no page or another copy of this module has done so. */
export function defineElement(tag: string, element: CustomElementConstructor): void {
  if (typeof document !== "undefined" && !customElements.get(tag)) customElements.define(tag, element);
}
