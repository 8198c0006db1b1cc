import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { geometryOf } from "../../../shared/maze/drawing/geometry/index.ts";
import { traceWalls } from "../../../shared/maze/drawing/walls.ts";
import type { MazeData } from "../../../shared/maze/model/data.ts";
import type { Recording } from "../../../shared/recording.ts";
import { SearchEvent } from "../../../shared/search/observer.ts";
import { rounded } from "../../../shared/words.ts";
import { type SayMaze, sayPlace } from "../labels.ts";
import { OVERLAY_UNIT, overlayPath } from "../overlay.ts";
import { cellTracer, type Scene } from "./scene.ts";
import { Timeline, type TimelineEntry } from "./timeline.ts";

/** In a maze with more cells than this, numbers in them would be too small to read. */
const MAX_NUMBERED_CELLS = 625;

/** The characters of g + h that fit across a cell at full size. */
const FITTING_LENGTH = 6;

/** On a phone, a board wider than this many cells shows its numbers only in the close-up. */
const WIDEST_ON_A_PHONE = 6;

/** In cells. */
const CLOSE_UP = { width: 5, height: 3 };

/** Indexed by SearchEvent. */
const STATES = ["open", "closed", "cut"] as const;

interface Scores {
  g: number;
  h: number;
}

/** The replay of a search. A step closes one state, and opens or cuts off its neighbours. */
export class SearchScene implements Scene {
  readonly #maze: MazeData;
  readonly #timelines = STATES.map(() => new Timeline<Scores>());
  /** The state that each step closes. Before the first step, the start. */
  readonly #currents: (Scores & { item: number })[] = [];
  /** The longest g + h, which decides the size of all the numbers. */
  #longest = FITTING_LENGTH;
  #walls: string | undefined;

  constructor(maze: MazeData, recording: Recording) {
    this.#maze = maze;
    for (let index = 0; index < recording.length; index++) {
      const [kind, item, g, h] = recording.at(index);
      if (index === 0 || kind === SearchEvent.closed) this.#currents.push({ item, g, h });
      // A second pass begins with a step of its own, so that the end of the first can be seen.
      if (kind === SearchEvent.restarted) this.#currents.push(this.#currents[0]);
      for (const timeline of this.#timelines) {
        if (kind === SearchEvent.restarted) timeline.removeAll(this.steps);
        else timeline.remove(item, this.steps);
      }
      this.#timelines[kind]?.add(item, this.steps, { g, h });
      if (this.#isNumbered) this.#longest = Math.max(this.#longest, sumOf({ g, h }).length);
    }
  }

  get steps(): number {
    return this.#currents.length - 1;
  }

  get #isNumbered(): boolean {
    return this.#maze.grid.cellCount <= MAX_NUMBERED_CELLS;
  }

  shows(layer: string): boolean {
    return layer !== "solution";
  }

  render(step: number): SVGTemplateResult {
    const traceCells = cellTracer(this.#maze.grid);
    const fit = geometryOf(this.#maze.grid).width > WIDEST_ON_A_PHONE ? "crowded" : "";
    return svg`
      ${this.#timelines.map((timeline, i) => svg`<g part=${STATES[i]}>${timeline.render(step, traceCells)}</g>`)}
      <path part="current" d=${overlayPath((pen) => step < this.steps && traceCells(pen, [this.#currents[step].item]))} />
      ${this.#isNumbered ? this.#timelines.map((timeline, i) => svg`<g part="scores" class="${STATES[i]} ${fit}">${timeline.at(step).map(this.#renderScores)}</g>`) : nothing}`;
  }

  renderLegend(step: number, say: SayMaze): TemplateResult {
    const { item, g, h } = this.#currents[step];
    const place = sayPlace(say, this.#maze, this.#maze.grid.placeOf(item));
    return html`
      <p>${STATES.map((state, i) => html`<span class=${state}>${say(state, { count: this.#timelines[i].at(step).length })}</span> `)}</p>
      <p><span>${place}:</span> <span>${say("scores", { g: rounded(g), h: rounded(h), f: rounded(g + h) })}</span></p>
      ${this.#isNumbered ? this.#renderCloseUp(step) : nothing}`;
  }

  /** The cells around the current one, large enough to read in a narrow element. */
  #renderCloseUp(step: number): TemplateResult {
    const { grid, open } = this.#maze;
    const geometry = geometryOf(grid);
    const current = this.#currents[step].item;
    const { x, y } = geometry.centre(current);
    const { width, height } = CLOSE_UP;
    const isNear = ({ item }: TimelineEntry): boolean => {
      const centre = geometry.centre(item);
      return Math.abs(centre.x - x) < (width + 1) / 2 && Math.abs(centre.y - y) < (height + 1) / 2;
    };
    const near = this.#timelines.map((timeline) => timeline.at(step).filter(isNear));
    const outline = (cells: number[]): string => overlayPath((pen) => cellTracer(grid)(pen, cells));
    const box = [x - width / 2, y - height / 2, width, height].map((cells) => cells * OVERLAY_UNIT).join(" ");
    this.#walls ??= overlayPath((pen) => traceWalls(pen, grid, geometry, open, []));
    return html`<svg part="close-up" aria-hidden="true" viewBox=${box}>
      ${near.map((entries, i) => svg`<path class=${STATES[i]} d=${outline(entries.map(({ item }) => item).filter((cell) => cell !== current))} />`)}
      <path class="current" d=${outline([current])} />
      <path class="walls" d=${this.#walls} />
      <path class="wraps" d=${overlayPath((pen) => geometry.seamMarks?.trace(pen, open))} />
      ${near.map((entries, i) => svg`<g class=${STATES[i] === "cut" ? "cut" : nothing}>${entries.map(this.#renderScores)}</g>`)}
    </svg>`;
  }

  /** f, and under it g + h. */
  readonly #renderScores = ({ item, g, h }: TimelineEntry & Scores): SVGTemplateResult => {
    const { grid } = this.#maze;
    const geometry = geometryOf(grid);
    const { x, y } = geometry.centre(item);
    const scale = (2 * geometry.room * FITTING_LENGTH) / this.#longest;
    return svg`<text transform="translate(${x * OVERLAY_UNIT} ${y * OVERLAY_UNIT}) scale(${scale})">${brief(g + h)}<tspan x="0" y="6">${sumOf({ g, h })}</tspan></text>`;
  };
}

function sumOf({ g, h }: Scores): string {
  return `${brief(g)}+${brief(h)}`;
}

/** A cell has room for one decimal place. */
function brief(score: number): number {
  return Math.round(10 * score) / 10;
}
