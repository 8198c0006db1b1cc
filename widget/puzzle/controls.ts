import { css, html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { hasControl } from "../../shared/elements/common.ts";
import { generatePuzzle } from "../../shared/puzzle/generate.ts";
import { button, type Piece, renderToolbar } from "../common/controls.ts";
import type { Host } from "../common/host.ts";
import { renderGoal } from "./board.ts";
import type { PuzzleLabels } from "./labels.ts";
import type { Play } from "./play.ts";
import { Position } from "./position.ts";
import { renderSteps } from "./solution.ts";

/** Stop lies over the foot of the board, so that the page stays still. A brief search is over before it shows. */
export const controlStyles = css`
  .controls { display: contents; }
  [part="timer"]:nth-child(5) { grid-column: 1 / -1; }
  .over { position: relative; }
  .over button { position: absolute; bottom: 0.875rem; left: 50%; translate: -50%; box-shadow: 0 1px 6px #0006; }
  .over button { background: var(--paper); animation: wait 0.25s; }
  @keyframes wait { from, to { visibility: hidden; } }
  @media print { .over { display: none; } }
`;

/** Whether the player has this button. */
export function showsControl({ gameOptions }: Host, name: "goal" | "solve"): boolean {
  return !gameOptions.readonly && hasControl(gameOptions.controls, name);
}

/** All that lies under the board, down to the `status`. The game's keys work wherever in it the focus is. */
export function renderControls(
  host: Host<PuzzleLabels>,
  play: Play,
  renew: (() => void) | undefined,
  status: TemplateResult,
): TemplateResult {
  const { solution } = play;
  return html`<div class="controls" @keydown=${host.gameOptions.readonly ? nothing : play.onKey}>
    <div class="over">${renderSearchButton(host, play)}</div>
    ${renderBar(host, play, renew)}
    ${solution && renderSteps(host.say, solution, () => play.solve(true))}
    ${status}
  </div>`;
}

/** Without a play, it only takes the room that it will need. */
export function renderBar(host: Host<PuzzleLabels>, play: Play | undefined, renew: (() => void) | undefined): Piece {
  const { readonly, timer } = host.gameOptions;
  if (readonly) return nothing;
  return renderToolbar(host, {
    first: showsControl(host, "goal") ? renderGoalButton(host, play) : nothing,
    timer: play?.session.renderTimer() ?? (timer ? html`<span part="timer">0:00</span>` : nothing),
    hint: () => play?.hint(),
    restart: () => play?.restart(),
    solve: () => play?.toggleSolution(),
    isSolving: Boolean(play?.solution),
    renew,
  });
}

function renderGoalButton({ say }: Host<PuzzleLabels>, play: Play | undefined): TemplateResult {
  return html`<button part="button goal" aria-pressed=${Boolean(play?.showsGoal)} @click=${play?.toggleGoal}>
    ${say("goal")}${guard([play], () => renderGoal(play?.game.goal ?? new Position(generatePuzzle())))}
  </button>`;
}

/** A failed solution has its Retry among its steps, and Solve begins a stopped one again. */
function renderSearchButton(host: Host<PuzzleLabels>, play: Play): Piece {
  const { say, gameOptions } = host;
  if (play.isBusy) return button(say("stop"), play.stop);
  if (play.hasHintFailed && !gameOptions.readonly) return button(say("retry"), play.hint);
  if (play.hasStoppedSolving && !showsControl(host, "solve")) return button(say("retry"), () => play.solve(true));
  return nothing;
}
