import { css, html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { hasControl } from "../../shared/elements/common.ts";
import { generatePuzzle } from "../../shared/puzzle/generate.ts";
import { type OptionalTemplate, renderButton, renderToolbar } from "../common/controls.ts";
import type { Host } from "../common/host.ts";
import { Arrangement } from "./arrangement.ts";
import { renderGoal } from "./board.ts";
import type { PuzzleController } from "./controller.ts";
import type { PuzzleLabels } from "./labels.ts";
import { renderSteps } from "./solution.ts";

/**
 * Stop overlaps the bottom of the board, so that the page does not jump. It appears after a delay, so a quick search
 * never shows it.
 */
export const controlStyles = css`
  .controls { display: contents; }
  [part="timer"]:nth-child(5) { grid-column: 1 / -1; }
  .over { position: relative; }
  .over button { position: absolute; bottom: 1em; left: 50%; translate: -50%; box-shadow: 0 1px 6px #0006; }
  .over button { background: var(--paper); animation: wait 0.25s; }
  @keyframes wait { from, to { visibility: hidden; } }
  @media print { .over { display: none; } }
`;

export interface PuzzleHost extends Host<PuzzleLabels> {
  /** The picture that `image` names, once it has loaded. */
  readonly loadedImage: HTMLImageElement | undefined;
}

export function showsControl({ gameOptions }: Host, name: "goal" | "solve"): boolean {
  return !gameOptions.readonly && hasControl(gameOptions.controls, name);
}

/** Everything under the board. */
export function renderControls(
  host: PuzzleHost,
  controller: PuzzleController,
  renew: (() => void) | undefined,
  status: TemplateResult,
): TemplateResult {
  const { solution } = controller;
  return html`<div class="controls">
    <div class="over" @click=${controller.pointer.onButtonClick}>${renderSearchButton(host, controller)}</div>
    ${renderBar(host, controller, renew)}
    ${solution && renderSteps(host.say, solution, () => controller.solve(true))}
    ${status}
  </div>`;
}

/** Without a controller, it is a placeholder that reserves the space. */
export function renderBar(
  host: PuzzleHost,
  controller: PuzzleController | undefined,
  renew: (() => void) | undefined,
): OptionalTemplate {
  const { readonly, timer } = host.gameOptions;
  if (readonly) return nothing;
  return renderToolbar(host, {
    first: showsControl(host, "goal") ? renderGoalButton(host, controller) : nothing,
    timer: controller?.game.renderTimer() ?? (timer ? html`<span part="timer">0:00</span>` : nothing),
    hint: () => controller?.hint(),
    restart: () => controller?.restart(),
    solve: () => controller?.toggleSolution(),
    isSolving: Boolean(controller?.solution),
    renew,
  });
}

function renderGoalButton({ say, loadedImage }: PuzzleHost, controller: PuzzleController | undefined): TemplateResult {
  return html`<button part="button goal" aria-pressed=${Boolean(controller?.showsGoal)} @click=${controller?.toggleGoal}>
    ${say("goal")}${guard([controller, loadedImage], () => renderGoal(controller?.game.goal ?? new Arrangement(generatePuzzle()), loadedImage))}
  </button>`;
}

/** Stop, or Retry where no other button would restart the search. */
function renderSearchButton(host: Host<PuzzleLabels>, controller: PuzzleController): OptionalTemplate {
  const { say, gameOptions } = host;
  if (controller.isBusy) return renderButton(say("stop"), controller.stop);
  if (controller.hasHintFailed && !gameOptions.readonly) return renderButton(say("retry"), controller.hint);
  if (controller.hasStoppedSolving && !showsControl(host, "solve"))
    return renderButton(say("retry"), () => controller.solve(true));
  return nothing;
}
