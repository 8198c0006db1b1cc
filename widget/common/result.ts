import { css, html, nothing, type TemplateResult } from "lit";
import { hasControl } from "../../shared/elements/common.ts";
import { type OptionalTemplate, renderButton } from "./controls.ts";
import type { Host } from "./host.ts";
import type { CommonLabels } from "./labels.ts";

/** How a game was won. */
export interface Result {
  moves: number;
  /** Null where it is not proven. */
  shortest: number | null;
  seconds: number;
  assisted: boolean;
  streak?: number;
}

/** What the card needs to know of the game. */
interface Occasion {
  title: string;
  /** Of a daily game. */
  date: string | undefined;
  /** A won board shows a picture, which the card must not cover. */
  hasPicture: boolean;
  /** What New does. */
  renew: (() => void) | undefined;
}

export function formatTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds) % 60).padStart(2, "0")}`;
}

/**
 * The card lies over the foot of the board, and runs on over the controls if the board is short, so that the page does not
 * jump. It waits until the board has shown the win.
 */
export const resultStyles = css`
  @media screen {
    [part="frame"]:has(> .covering) { display: grid; grid-template-columns: 100%; align-content: start; min-height: 17em; }
    [part="frame"]:has(> .covering) > :is([part="board"], .covering) { grid-area: 1 / 1; }
    .covering { display: flex; flex-direction: column; height: 0; min-height: 100%; }
  }
  [part="result"] {
    position: relative;
    z-index: 1;
    width: fit-content;
    max-width: calc(100% - 1em);
    margin: auto auto 0.75em;
    padding: 0.6em 1em 0.75em;
    text-align: center;
    color: var(--ink);
    background: var(--paper);
    border: 1px solid var(--line);
    border-radius: 1em;
    box-shadow: 0 4px 20px #0005;
  }
  .below [part="result"] { margin-block: 0.25em 0.5em; box-shadow: none; }
  [part="result"] > strong { display: block; padding: 0.2em 1.5em; font-size: 1.3em; }
  .stars { display: block; color: #e9a300; letter-spacing: 0.1em; }
  [part="result"] :is(dl, .choices) { display: flex; flex-wrap: wrap; justify-content: center; gap: 0.3em 1.1em; margin: 0.3em 0 0; }
  [part="result"] dl div { display: flex; flex-direction: column-reverse; }
  [part="result"] dt { font-size: 0.86em; }
  [part="result"] dd { margin: 0; font-size: 1.2em; font-weight: 600; font-variant-numeric: tabular-nums; }
  [part="result"] .choices { gap: 0.4em; margin-top: 0.6em; }
  [part="result"] .choices:empty { display: none; }
  [part="result"] textarea { width: 100%; margin-top: 0.4em; font: inherit; }
  [part="result"] .close { position: absolute; top: 0; right: 0; width: 2.86em; padding: 0; border: none; background: none; }
  @media (prefers-reduced-motion: no-preference) {
    [part="result"] { animation: rise 0.3s 0.9s backwards; }
  }
  @keyframes rise { from { visibility: hidden; opacity: 0; translate: 0 1em; } }
  @media print { [part="result"] { display: none; } }
`;

/** The card that a win shows, until it is closed or the game starts again. */
export class ResultCard {
  readonly #host: Host<CommonLabels>;
  #state: "open" | "closed" | "copied" | "copyByHand" = "open";

  constructor(host: Host<CommonLabels>) {
    this.#host = host;
  }

  /** `result` is undefined until the game is won. */
  render(result: Result | undefined, { title, date, hasPicture, renew }: Occasion): OptionalTemplate {
    const { say, gameOptions } = this.#host;
    if (!result) this.#state = "open";
    if (!result || this.#state === "closed" || gameOptions.readonly) return nothing;
    const stars = starsOf(result);
    const figures = this.#figuresOf(result);
    const lines = [date ? `${title} ${date}` : title, "⭐".repeat(stars), ...figures.map((pair) => pair.join(": "))];
    const text = `${lines.join("\n")}\n${pageLink()}`;
    const buttons = [
      hasControl(gameOptions.controls, "share") && renderButton(say("share"), () => void this.#share(text)),
      renew && hasControl(gameOptions.controls, "new") && renderButton(say("again"), renew),
    ];
    const heading = say(stars === 3 ? "perfect" : "won");
    const onKey = ({ key }: KeyboardEvent): unknown => key === "Escape" && this.#show("closed");
    return html`<div class=${hasPicture ? "below" : "covering"}><div part="result" role="group" aria-label=${heading} @keydown=${onKey}>
      <strong><span class="stars" aria-hidden="true">${"★".repeat(stars).padEnd(3, "☆")}</span>${heading}</strong>
      <dl>${figures.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
      <div class="choices">${buttons.filter(Boolean)}</div>
      ${this.#renderShared(text)}
      <button class="close" aria-label=${say("close")} @click=${() => this.#show("closed")}>✕</button>
    </div></div>`;
  }

  #renderShared(text: string): TemplateResult {
    const state = this.#state;
    const note = state === "copied" || state === "copyByHand" ? this.#host.say(state) : "";
    return html`<p aria-live="polite">${note}</p>
      ${state === "copyByHand" ? html`<textarea readonly rows="3" aria-label=${note} .value=${text}></textarea>` : nothing}`;
  }

  #figuresOf({ moves, shortest, seconds, assisted, streak }: Result): [name: string, value: string][] {
    const { say } = this.#host;
    const figures: [keyof CommonLabels, string | number | null | undefined][] = [
      ["resultMoves", moves],
      ["resultShortest", shortest],
      ["time", formatTime(seconds)],
      ["resultHelp", say(assisted ? "helpUsed" : "helpUnused")],
      ["streak", streak],
    ];
    return figures.flatMap(([label, value]) =>
      value == null ? [] : [[say(label), value.toLocaleString(this.#host.locale)]],
    );
  }

  /** An iframe may be allowed neither the system's share sheet nor the clipboard. */
  async #share(text: string): Promise<void> {
    try {
      await navigator.share({ text });
    } catch (error) {
      if ((error as Error).name === "AbortError") return;
      const copying = navigator.clipboard?.writeText(text) ?? Promise.reject();
      this.#show(
        await copying.then(
          () => "copied" as const,
          () => "copyByHand" as const,
        ),
      );
    }
  }

  #show(state: "closed" | "copied" | "copyByHand"): void {
    this.#state = state;
    this.#host.requestUpdate();
  }
}

/** Three for the shortest way with no help, two for at most twice as many moves, and otherwise one. */
function starsOf({ moves, shortest, assisted }: Result): number {
  if (assisted || moves > 2 * (shortest ?? moves)) return 1;
  return moves === shortest ? 3 : 2;
}

/** An embedded page names the one that a visitor should open. */
function pageLink(): string {
  const canonical = document.querySelector<HTMLLinkElement>("link[rel=canonical]")?.href;
  return (window !== parent && canonical) || location.href;
}
