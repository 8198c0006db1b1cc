import { html, nothing, type PropertyDeclarations, type PropertyValues, type TemplateResult } from "lit";
import { type ErrorFields, fieldsOf, InputError } from "../../shared/errors.ts";
import { kebab } from "../../shared/words.ts";
import { fill, replaceLabels, type Say } from "./labels.ts";
import { OptionsElement } from "./options-element.ts";

/** The `detail` of an error event. */
export interface ErrorDetail extends ErrorFields {
  message: string;
}

/**
 * What both elements do: they show a thing or the reason that they cannot, tell the page which, and speak in labels.
 *
 * @csspart frame - All of the element.
 * @csspart toolbar - The bar of buttons.
 * @csspart button - Each button.
 * @csspart status - The words under the buttons.
 * @csspart error - The message of a bad attribute.
 * @cssprop --mazewright-ink - The colour of walls and text.
 * @cssprop --mazewright-paper - The colour behind them.
 * @cssprop --mazewright-line - The colour of the buttons' borders.
 * @cssprop --mazewright-accent - The colour of the player, the focus ring and a pressed button.
 * @cssprop --mazewright-max-height - The most that the board may be high.
 */
export abstract class Widget<Labels extends Record<string, string>> extends OptionsElement {
  static override properties: PropertyDeclarations = { labels: { noAccessor: true } };

  readonly #name: string;
  readonly #defaults: Labels;
  #labels: Labels;
  /** What `labels` was set to, until it has been read. */
  #unread: { labels: unknown } | undefined;
  /** The maze or puzzle on show. Absent while it loads, and with an error. */
  #shown: object | undefined;
  #error: ErrorDetail | undefined;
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
    this.#unread = { labels };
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
    // What was suspended goes on after an update.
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
    this.#shown = this.#error = undefined;
    try {
      const thing = this.prepare(changed);
      if (this.#unread) this.#labels = replaceLabels(this.#defaults, this.#unread.labels);
      this.#unread = undefined;
      this.#shown = thing;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#error = { message: error.spelled(kebab), ...fieldsOf(error) };
    }
  }

  protected override render(): TemplateResult {
    const content = this.#error ? html`<p part="error" role="alert">${this.#error.message}</p>` : this.renderContent();
    return html`<div part="frame">${content}</div>`;
  }

  protected override updated(): void {
    const outcome = this.#error?.message ?? this.#shown;
    if (outcome === this.#announced) return;
    this.#announced = outcome;
    if (this.#error) this.emit("error", { ...this.#error });
    else if (outcome) this.emit("ready", this.readyDetail);
  }
}

/** With `pressed`, it is a switch. */
export function button(label: string, action: () => void, pressed?: boolean): TemplateResult {
  return html`<button part="button" aria-pressed=${pressed ?? nothing} @click=${action}>${label}</button>`;
}

/**
 * The live region. `spoken` is for screen readers alone. It keeps the room that `longest` needs, so that the page
 * below it stays still.
 */
export function status(shown: string, spoken = "", longest = ""): TemplateResult {
  return html`<div part="status" data-room=${longest}><p id="status" role="status"><span class="unseen">${spoken}</span> ${shown}</p></div>`;
}

/** Registers an element, unless there is no page or another copy of this module has done so. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (typeof document !== "undefined" && !customElements.get(tag)) customElements.define(tag, element);
}
