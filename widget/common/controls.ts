import { html, nothing, type TemplateResult } from "lit";
import { hasControl } from "../../shared/elements/common.ts";
import type { Host } from "./host.ts";
import type { CommonLabels } from "./labels.ts";

export type Piece = TemplateResult | typeof nothing;

/** What the toolbar of either element is made of. */
interface Toolbar {
  /** The element's own control, which stands first. */
  first: Piece;
  timer: Piece;
  hint(): void;
  restart(): void;
  solve(): void;
  isSolving: boolean;
  /** Absent where the options fix the maze or board. */
  renew: (() => void) | undefined;
  /** The game's keys work while a button has the focus. */
  onKey?(event: KeyboardEvent): void;
}

/** With `pressed`, it is a switch. */
export function button(label: string, action: () => void, pressed?: boolean): TemplateResult {
  return html`<button part="button" aria-pressed=${pressed ?? nothing} @click=${action}>${label}</button>`;
}

/** Only what `controls` and `timer` ask for, and no bar at all if that is nothing. */
export function renderToolbar({ say, gameOptions }: Host<CommonLabels>, toolbar: Toolbar): Piece {
  const { first, timer, hint, restart, solve, isSolving, renew, onKey } = toolbar;
  const actions = (["hint", "restart", "solve", "new"] as const).map((name) => {
    const action = { hint, restart, solve, new: renew }[name];
    if (!action || !hasControl(gameOptions.controls, name)) return nothing;
    return button(say(name), action, name === "solve" ? isSolving : undefined);
  });
  if ([first, timer, ...actions].every((piece) => piece === nothing)) return nothing;
  return html`<div class="bar" part="toolbar" @keydown=${onKey} @click=${keepFocus}>
    ${first}<div part="actions">${actions}${timer}</div>
  </div>`;
}

/** Safari gives a clicked button no focus, and the keys would then scroll the page. */
function keepFocus({ target }: Event): void {
  (target as Element).closest("button")?.focus({ preventScroll: true });
}

/**
 * The live region. `spoken` is for screen readers alone. It keeps the room that any of `longest` needs, so that the page
 * below it stays still. A screen reader says only what changes, so a trailing space comes and goes as `acts` counts up.
 */
export function status(shown: string, spoken = "", longest: (string | undefined)[] = [], acts = 0): TemplateResult {
  const rooms = longest.map((text) => text && html`<div data-room="${text}&nbsp;"></div>`);
  return html`<div part="status">${rooms}<p id="status" role="status"><span class="unseen">${spoken}</span> ${shown + (acts % 2 ? "\u00a0" : "")}</p></div>`;
}
