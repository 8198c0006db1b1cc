import { html, nothing, type TemplateResult } from "lit";
import { hasControl } from "../../shared/elements/common.ts";
import type { Host } from "./host.ts";
import type { CommonLabels } from "./labels.ts";

export type OptionalTemplate = TemplateResult | typeof nothing;

interface Toolbar {
  /** The direction pad or the Goal button. */
  first: OptionalTemplate;
  timer: OptionalTemplate;
  hint(): void;
  restart(): void;
  solve(): void;
  isSolving: boolean;
  /** What New does. Undefined if the options fix the maze or board. */
  renew: (() => void) | undefined;
}

/** Pass `pressed` to make a toggle button. */
export function renderButton(label: string, action: () => void, pressed?: boolean): TemplateResult {
  return html`<button part="button" aria-pressed=${pressed ?? nothing} @click=${action}>${label}</button>`;
}

/** Renders what `controls` and `timer` ask for, or nothing if that leaves the bar empty. */
export function renderToolbar({ say, gameOptions }: Host<CommonLabels>, toolbar: Toolbar): OptionalTemplate {
  const { first, timer, hint, restart, solve, isSolving, renew } = toolbar;
  const actions = (["hint", "restart", "solve", "new"] as const).map((name) => {
    const action = { hint, restart, solve, new: renew }[name];
    if (!action || !hasControl(gameOptions.controls, name)) return nothing;
    return renderButton(say(name), action, name === "solve" ? isSolving : undefined);
  });
  if ([first, timer, ...actions].every((piece) => piece === nothing)) return nothing;
  return html`<div class="bar" part="toolbar">
    ${first}<div part="actions">${actions}${timer}</div>
  </div>`;
}

/**
 * The status line, which is a live region. `spoken` is for screen readers only. Hidden copies of `longest` reserve its
 * height, so that the page below does not jump. A screen reader announces only changes, so every other announcement
 * gets a trailing space.
 */
export function renderStatus(
  shown: string,
  spoken = "",
  longest: (string | undefined)[] = [],
  announcements = 0,
): TemplateResult {
  const rooms = longest.map((text) => text && html`<div data-room="${text}&nbsp;"></div>`);
  return html`<div part="status">${rooms}<p id="status" role="status"><span class="unseen">${spoken}</span> ${shown + (announcements % 2 ? "\u00a0" : "")}</p></div>`;
}
