import { html, nothing, type TemplateResult } from "lit";
import { type Move, toBoard } from "../../shared/puzzle/board.ts";
import type { Heuristic } from "../../shared/puzzle/heuristics/heuristic.ts";
import { rounded } from "../../shared/words.ts";
import { Clock } from "../common/clock.ts";
import type { Host } from "../common/host.ts";
import type { Arrangement } from "./arrangement.ts";
import { type SayPuzzle, saySlid } from "./labels.ts";
import type { SearchTask } from "./search.ts";

/** Half a replay's pace, so that each tile is seen to slide. */
const SPEED = 0.5;

/** A longer solution plays too fast for a tile to finish its animation. */
const MAX_ANIMATED_MOVES = 500;

/**
 * Steps through a solution. Each board is computed when it is shown, since those of a long one would not fit in memory.
 */
export class SolutionStepper {
  readonly moves: Move[];
  readonly clock: Clock;
  readonly #start: Arrangement;
  readonly #heuristic: Heuristic;
  #visited: { step: number; position: Arrangement };

  constructor(host: Host, start: Arrangement, moves: Move[], heuristic: Heuristic, onStep: () => void) {
    this.moves = moves;
    this.clock = new Clock(host, moves.length, onStep);
    this.clock.speed = SPEED;
    this.#start = start;
    this.#heuristic = heuristic;
    this.#visited = { step: 0, position: start };
  }

  get skipsAnimation(): boolean {
    return this.clock.isPlaying && this.moves.length > MAX_ANIMATED_MOVES;
  }

  get position(): Arrangement {
    const { step } = this.clock;
    if (step !== this.#visited.step) this.#visited = { step, position: this.#start.after(this.moves.slice(0, step)) };
    return this.#visited.position;
  }

  get scores(): { g: number; h: number; f: number } {
    const g = this.clock.step;
    const h = this.#heuristic.measure(toBoard(this.position.asPuzzle).tiles);
    return { g, h: rounded(h), f: rounded(g + h) };
  }
}

/** What Solve opens: a search, and then the steps of the solution that it found. */
export interface OpenSolution {
  search: SearchTask;
  stepper?: SolutionStepper;
}

/** The step controls. They have the same size during the search, so that the page does not jump when it ends. */
export function renderSteps(say: SayPuzzle, solution?: OpenSolution, retry?: () => void): TemplateResult {
  const clock = solution?.stepper?.clock;
  const { step = 0, steps = 0, isPlaying = false } = clock ?? {};
  const goTo = (step: number): void => clock?.stopAt(step);
  const toggle = (): void => (isPlaying ? goTo(step) : clock?.play());
  const middle = solution?.search.task.error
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

function renderLegend(say: SayPuzzle, { stepper, search }: OpenSolution): TemplateResult | typeof nothing {
  if (search.task.isPending && search.expanded > 0) {
    return html`<span>${say("expanded", { expanded: search.expanded })}</span>`;
  }
  if (!stepper) return nothing;
  const { step, steps } = stepper.clock;
  return html`<i class="unseen">${saySlid(say, stepper.position, stepper.moves.slice(Math.max(step - 1, 0), step))}</i>
    <span>${say("progress", { step, steps })}</span> <span>${say("scores", stepper.scores)}</span>`;
}

/** Without an action it is dimmed. `disabled` would drop the keyboard's focus at the last step. */
function control(label: string, action: (() => void) | false | undefined): TemplateResult {
  return html`<button part="button" aria-disabled=${!action} @click=${action || nothing}>${label}</button>`;
}
