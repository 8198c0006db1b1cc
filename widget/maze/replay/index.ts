import { html, type TemplateResult } from "lit";
import type { MazeData } from "../../../shared/maze/model/data.ts";
import { mazeOptions } from "../../../shared/maze/options.ts";
import type { CheckedSearchOptions } from "../../../shared/maze/solving/options.ts";
import { searchMaze } from "../../../shared/maze/solving/solve.ts";
import { readOptions } from "../../../shared/options/read.ts";
import { Recording } from "../../../shared/recording.ts";
import { Clock } from "../../common/clock.ts";
import type { Host } from "../../common/host.ts";
import { generateMazeData } from "../content.ts";
import type { SayMaze } from "../labels.ts";
import { prefersStillness } from "../overlay.ts";
import { BuildScene } from "./build-scene.ts";
import type { Scene } from "./scene.ts";
import { SearchScene } from "./search-scene.ts";

const SPEEDS = [0.05, 0.25, 0.5, 1, 2, 4, 16];

/** A replay and its controls. It starts at once, unless the user prefers reduced motion. */
export class Replay {
  readonly scene: Scene;
  readonly clock: Clock;
  readonly #host: Host;

  constructor(host: Host, kind: "build" | "search", maze: MazeData, recording: Recording) {
    this.#host = host;
    this.scene = kind === "build" ? new BuildScene(maze.grid, recording) : new SearchScene(maze, recording);
    this.clock = new Clock(host, this.scene.steps);
    if (prefersStillness()) this.clock.stopAt(this.clock.steps);
    else this.clock.isPlaying = true;
  }

  renderControls(say: SayMaze): TemplateResult {
    const { clock, scene } = this;
    const { step, steps, isPlaying } = clock;
    const toggle = (): void => (isPlaying ? clock.stopAt(step) : clock.play());
    const advance = (): void => clock.stopAt(step + 1);
    const seek = (event: Event): void => clock.stopAt(numberIn(event));
    const pace = (event: Event): void => {
      clock.speed = numberIn(event);
      // Render again, so that Lit knows the selected speed and can reset it for the next replay.
      this.#host.requestUpdate();
    };
    const progress = say("progress", { step, steps });
    return html`<div class="bar" part="replay">
      <div>
        <button part="button" class="toggle" @click=${toggle}>${say(isPlaying ? "pause" : "play")}</button>
        <button part="button" aria-disabled=${clock.isFinished} @click=${advance}>${say("step")}</button>
        <select part="speed" aria-label=${say("speed")} title=${say("speed")} @change=${pace}>
          ${SPEEDS.map((speed) => html`<option value=${speed} .selected=${speed === clock.speed}>${speed.toLocaleString(this.#host.locale)}×</option>`)}
        </select>
      </div>
      <input part="progress" type="range" aria-label=${progress} max=${steps} .value=${String(step)} @input=${seek} />
      <section part="legend" aria-live=${isPlaying ? "off" : "polite"} aria-atomic="true">
        <p>${progress}</p>${scene.renderLegend?.(step, say)}
      </section>
    </div>`;
  }
}

function numberIn({ target }: Event): number {
  return Number((target as HTMLInputElement).value);
}

/** The label that says why there is no replay. */
export type SkipReason = "tooLong" | "notGenerated";

/** Runs the generator or the search again, records it, and plays the recording. */
export function startReplay(
  host: Host,
  kind: "build" | "search",
  maze: MazeData,
  search: CheckedSearchOptions,
): Replay | SkipReason {
  const recording = new Recording<never>();
  if (kind === "search") searchMaze(maze, search, recording);
  else {
    // A stored maze may have been edited since its options made it.
    const again = maze.options && generateMazeData(readOptions(mazeOptions, maze.options), recording);
    if (!again?.open.every((sides, cell) => sides === maze.open[cell])) return "notGenerated";
  }
  return recording.overflowed ? "tooLong" : new Replay(host, kind, maze, recording);
}
