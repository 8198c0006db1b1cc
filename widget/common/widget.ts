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
import { type Checked, readOptions } from "../../shared/options/read.ts";
import { kebab } from "../../shared/words.ts";
import { button } from "./controls.ts";
import { type CommonLabels, fill, replaceLabels, type Say } from "./labels.ts";
import { LoadError } from "./loading.ts";
import { OptionsElement } from "./options-element.ts";
import { Source } from "./source.ts";

/** The `detail` of an error event. */
export interface ErrorDetail extends ErrorFields {
  message: string;
}

/**
 * What both elements do: they show a maze or puzzle or else an error, send the event for it, and translate their text.
 *
 * @csspart frame - All of the element.
 * @csspart toolbar - The bar of buttons.
 * @csspart actions - Its Hint, Restart, Solve and New buttons, and the timer.
 * @csspart button - Each button.
 * @csspart timer - The time since the first move.
 * @csspart status - The words under the buttons.
 * @csspart error - The message of a bad attribute.
 * @cssprop --mazewright-ink - The colour of walls and text.
 * @cssprop --mazewright-paper - The colour behind them.
 * @cssprop --mazewright-line - The colour of the buttons' borders.
 * @cssprop --mazewright-accent - The colour of the player, the focus ring and a pressed button.
 * @cssprop --mazewright-max-height - The most that the board may be high.
 */
export abstract class Widget<
  Thing extends object,
  Labels extends CommonLabels & Record<string, string>,
> extends OptionsElement {
  static override properties: PropertyDeclarations = { labels: { noAccessor: true } };

  /** @internal */
  gameOptions: Checked<typeof gameOptions> = readOptions(gameOptions);
  protected readonly source: Source<Thing> = new Source(this);
  readonly #name: string;
  readonly #defaults: Labels;
  #labels: Labels;
  /** Why the last `labels` were refused. */
  #badLabels: unknown;
  /** The maze or puzzle on show. Absent while it loads, and with an error. */
  #shown: object | undefined;
  #error: InputError | undefined;
  #hadFocus = false;
  /** What the page last heard of: a thing, or an error's message. */
  #announced: object | string | undefined;

  /** `name` is that of the element's main property, and begins those of its events. */
  constructor(name: "maze" | "puzzle", defaults: Labels) {
    super();
    this.#name = name;
    this.#defaults = this.#labels = defaults;
  }

  /** Every word that the element shows or says. Set it to replace any of them. */
  get labels(): Partial<Labels> {
    return { ...this.#labels };
  }

  set labels(labels: Partial<Labels> | string | null | undefined) {
    try {
      this.#badLabels = undefined;
      this.#labels = replaceLabels(this.#defaults, labels);
    } catch (error) {
      this.#badLabels = error;
    }
    this.requestUpdate();
  }

  /** @internal */
  get isActive(): boolean {
    return this.isConnected && !this.#error;
  }

  /** @internal */
  readonly say: Say<Labels> = (label, values) => fill(this.#labels[label], values);

  /** @internal Sends `maze-move` for "move", and so on. The detail becomes the page's. */
  readonly emit = (type: string, detail: object): void => {
    this.dispatchEvent(new CustomEvent(`${this.#name}-${type}`, { detail, bubbles: true, composed: true }));
  };

  override connectedCallback(): void {
    super.connectedCallback();
    this.retry();
  }

  /** Setting `src` again asks again for what did not load, even where it is the same. */
  override requestUpdate(name?: PropertyKey, old?: unknown, options?: PropertyDeclaration): void {
    super.requestUpdate(name, old, options);
    if (name === "src" && this.hasUpdated) this.retry();
  }

  /** What was suspended or has failed goes on after an update. */
  protected retry(): void {
    this.source.retry();
    this.requestUpdate();
  }

  /** The labels in use, which are another object whenever they have been set. */
  protected get currentLabels(): Labels {
    return this.#labels;
  }

  /** Whether the last update left a maze or a puzzle on show. */
  protected get isReady(): boolean {
    return this.#shown !== undefined;
  }

  /** Follows the changed properties, and returns the thing to show, or nothing while it loads. May throw bad input. */
  protected abstract prepare(changed: PropertyValues): object | undefined;

  /** Draws the thing that `prepare` returned, or the room that it will take. */
  protected abstract renderContent(): TemplateResult;

  /** The `detail` of the ready event. */
  protected abstract get readyDetail(): object;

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
    return this.#error instanceof LoadError ? this.#error.tell(this.say) : this.#error?.spelled(kebab);
  }

  protected override render(): TemplateResult {
    const retry = this.#error instanceof LoadError ? button(this.say("retry"), () => this.retry()) : nothing;
    const content = this.#error
      ? html`<p part="error" role="alert">${this.#message}</p>${retry}`
      : this.renderContent();
    return html`<div part="frame" tabindex="-1">${content}</div>`;
  }

  protected override updated(): void {
    if (this.#hadFocus) this.#keepFocus();
    const message = this.#message;
    const outcome = message ?? this.#shown;
    if (outcome === this.#announced) return;
    this.#announced = outcome;
    if (this.#error) this.emit("error", { message, ...fieldsOf(this.#error) });
    else if (outcome) this.emit("ready", this.readyDetail);
  }

  /** When what had the focus has gone, the board takes it. While there is none, Retry or the frame holds it. */
  #keepFocus(): void {
    const root = this.shadowRoot as ShadowRoot;
    const frame = root.querySelector("[part=frame]") as HTMLElement;
    if (root.activeElement && root.activeElement !== frame) return;
    (root.querySelector<HTMLElement>('[tabindex="0"], [part=error] + button') ?? frame).focus({ preventScroll: true });
  }
}

/** Registers an element, unless there is no page or another copy of this module has done so. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (typeof document !== "undefined" && !customElements.get(tag)) customElements.define(tag, element);
}
