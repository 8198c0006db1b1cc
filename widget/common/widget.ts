import { html, nothing, type PropertyDeclarations, type PropertyValues, type TemplateResult } from "lit";
import { kebabNames } from "../../shared/words.ts";
import { fill, replaceLabels, type Say } from "./labels.ts";
import { OptionsElement } from "./options-element.ts";

/** What a game may ask of its element. */
export interface Stage<Labels> {
  say: Say<Labels>;
  emit(type: string, detail: object): void;
  /** There is something new to show. */
  update(): void;
}

/** What goes on by itself, such as an animation or a search. `run` may be called when it is running already. */
export interface Activity {
  run(): void;
  suspend(): void;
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

  readonly #thing: string;
  readonly #defaults: Labels;
  #labels: Labels;
  #givenLabels: unknown;
  /** What `#labels` was made from. */
  #readLabels: unknown;
  /** The thing on show, the message of bad input, or nothing while it loads. */
  #outcome: object | string | undefined;
  #announced: unknown;
  #running: Activity | undefined;

  /** `thing` begins the names of the events. */
  constructor(thing: "maze" | "puzzle", defaults: Labels) {
    super();
    this.#thing = thing;
    this.#defaults = this.#labels = defaults;
  }

  /** Every word that the element shows or says. Set it to replace any of them. */
  get labels(): Partial<Labels> {
    return { ...this.#labels };
  }

  set labels(labels: Partial<Labels> | string | null | undefined) {
    this.#givenLabels = labels;
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#followActivity();
  }

  protected abstract get activity(): Activity | undefined;

  /** Follows the changed properties, and returns the thing to show, or nothing while it loads. May throw bad input. */
  protected abstract prepare(changed: PropertyValues): object | undefined;

  /** Draws the thing that `prepare` returned, or the room that it will take. */
  protected abstract renderContent(): TemplateResult;

  protected readonly say: Say<Labels> = (label, values) => fill(this.#labels[label], values);

  /** Sends `maze-move` for "move", and so on. */
  protected readonly emit = (type: string, detail: object): void => {
    this.dispatchEvent(new CustomEvent(`${this.#thing}-${type}`, { detail, bubbles: true, composed: true }));
  };

  protected override willUpdate(changed: PropertyValues): void {
    try {
      this.#outcome = this.prepare(changed);
      if (this.#givenLabels !== this.#readLabels) this.#labels = replaceLabels(this.#defaults, this.#givenLabels);
      this.#readLabels = this.#givenLabels;
    } catch (error) {
      // By name, because code that loads on demand has its own copy of the class.
      if ((error as Error).name !== "InputError") throw error;
      this.#outcome = kebabNames((error as Error).message);
    }
  }

  protected override render(): TemplateResult {
    const content =
      typeof this.#outcome === "string"
        ? html`<p part="error" role="alert">${this.#outcome}</p>`
        : this.renderContent();
    return html`<div part="frame">${content}</div>`;
  }

  protected override updated(): void {
    this.#followActivity();
    const outcome = this.#outcome;
    if (outcome === this.#announced) return;
    this.#announced = outcome;
    if (typeof outcome === "string") this.emit("error", { message: outcome });
    else if (outcome) this.emit("ready", { [this.#thing]: outcome });
  }

  /** Only the activity on show, in an element that is on a page, may run. */
  #followActivity(): void {
    const activity = this.isConnected ? this.activity : undefined;
    if (activity !== this.#running) this.#running?.suspend();
    this.#running = activity;
    activity?.run();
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
