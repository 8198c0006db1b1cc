import { html, nothing, type TemplateResult } from "lit";
import { toBoard } from "../../shared/puzzle/board.ts";
import { type HeuristicName, heuristics } from "../../shared/puzzle/heuristics/index.ts";
import type { SolvePuzzleOptions } from "../../shared/puzzle/solve.ts";
import type { Position } from "./position.ts";
import { Search } from "./search.ts";
import { Walk } from "./walk.ts";
import { type SayPuzzle, saySlid } from "./words.ts";

interface Watcher {
  /** The search has something new to show. */
  update(): void;
  /** The walk has moved, started or stopped. */
  stepped(): void;
  /** No solution is shorter than this. */
  proven(length: number): void;
}

/** What Solve opens: a search, and then the walk through what it found. */
export class Solution {
  readonly search: Search;
  walk: Walk | undefined;

  constructor(from: Position, options: SolvePuzzleOptions, { update, stepped, proven }: Watcher) {
    this.search = new Search(from, options, {
      update,
      solved: async ({ moves, heuristic, optimal }) => {
        if (optimal) proven(moves.length);
        this.walk = new Walk(
          from,
          moves,
          await heuristics[heuristic as HeuristicName](toBoard(from.asPuzzle)),
          stepped,
        );
      },
    });
  }

  run(): void {
    void this.search.run();
    this.walk?.clock.run();
  }

  suspend(): void {
    this.search.suspend();
    this.walk?.clock.suspend();
  }
}

/** They take the same room before there is a walk, so that the page stays still when the answer comes. */
export function renderSteps(say: SayPuzzle, solution?: Solution, retry?: () => void): TemplateResult {
  const clock = solution?.walk?.clock;
  const { step = 0, steps = 0, isPlaying = false } = clock ?? {};
  const goTo = (step: number): void => clock?.stopAt(step);
  const toggle = (): void => (isPlaying ? goTo(step) : clock?.play());
  const middle = solution?.search.hasFailed
    ? control(say("retry"), retry)
    : control(say(isPlaying ? "pause" : "play"), steps > 0 && toggle);
  return html`<div class="bar" part="steps">
    <div>
      ${control(say("previous"), step > 0 && (() => goTo(step - 1)))}${middle}
      ${control(say("next"), step < steps && (() => goTo(step + 1)))}
    </div>
    <input part="progress" type="range" aria-label=${say("progress", { step, steps })} ?disabled=${steps === 0} max=${steps}
      .value=${String(step)} @input=${({ target }: Event) => goTo((target as HTMLInputElement).valueAsNumber)} />
    <p part="legend" aria-live=${clock && !isPlaying ? "polite" : "off"} aria-atomic="true">${solution && renderLegend(say, solution)}</p>
  </div>`;
}

function renderLegend(say: SayPuzzle, { walk, search }: Solution): TemplateResult | typeof nothing {
  if (search.isPending && search.expanded > 0) {
    return html`<span>${say("expanded", { expanded: search.expanded.toLocaleString() })}</span>`;
  }
  if (!walk) return nothing;
  const { step, steps } = walk.clock;
  return html`<i class="unseen">${saySlid(say, walk.position, walk.moves.slice(Math.max(step - 1, 0), step))}</i>
    <span>${say("progress", { step, steps })}</span> <span>${say("scores", walk.scores)}</span>`;
}

/** Without an action it is dimmed. `disabled` would drop the keyboard's focus at the last step. */
function control(label: string, action: (() => void) | false | undefined): TemplateResult {
  return html`<button part="button" aria-disabled=${!action} @click=${action || nothing}>${label}</button>`;
}
