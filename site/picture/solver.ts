import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { styleMap } from "lit/directives/style-map.js";
import type { Pixels } from "../../shared/drawing/picture.ts";
import { saveBlob } from "../common/download.ts";
import type { OpenedPicture } from "../common/files.ts";
import type { Query } from "../common/query.ts";
import { type PictureChoices, type PictureReply, PictureWorker, type Point } from "./jobs.ts";
import { mazePixels } from "./pixels.ts";

const ENDS = ["start", "goal"] as const;
type End = (typeof ENDS)[number];

const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** How many presses of an arrow key cross the picture, and how many with Shift. */
const [STEPS, FINE_STEPS] = [40, 400];

const WALLS = { "": "Work it out", dark: "Dark on light", light: "Light on dark" };

/** Shows the way on the visitor's own picture, and lets them set its ends. */
export class PictureSolver {
  readonly #query: Query;
  readonly #update: () => void;
  readonly #worker = new PictureWorker();
  readonly #canvas = document.createElement("canvas");
  #picture: OpenedPicture | undefined;
  #pixels: Promise<ImageData> | undefined;
  #isDecoded = false;
  /** Undefined while the solver works. */
  #reply: PictureReply | undefined;
  /** The ends on show: those chosen, or else those found. */
  #ends: Pick<PictureChoices, End> = {};
  #nextEnd: End = "start";
  /** Where Enter puts the next end. */
  #cursor: Point = [0, 0];

  constructor(query: Query, update: () => void) {
    this.#query = query;
    this.#update = update;
  }

  get isShown(): boolean {
    return this.#picture !== undefined;
  }

  /** Solves the query's picture, if it is on show and has changed. */
  async sync(): Promise<void> {
    const opened = this.#query.file?.picture;
    const [before, picture] = [this.#picture, opened?.isShown ? opened : undefined];
    if (picture === before) return;
    this.#worker.stop();
    [this.#picture, this.#reply, this.#ends] = [picture, undefined, picture?.choices ?? {}];
    if (picture?.bytes !== before?.bytes) {
      [this.#pixels, this.#isDecoded] = [picture && mazePixels(picture), false];
      this.#nextEnd = this.#ends.start && !this.#ends.goal ? "goal" : "start";
    }
    const pixels = await this.#pixels;
    if (!picture || !pixels || picture !== this.#picture) return;
    if (!this.#isDecoded) this.#cursor = [pixels.width >> 1, pixels.height >> 1];
    this.#isDecoded = true;
    this.#paint(pixels);

    this.#reply = await this.#worker.run({ task: "solve", pixels, choices: picture.choices });
    const { answer, drawn = pixels } = this.#reply;
    if (answer) this.#ends = { start: answer.start, goal: answer.goal };
    else this.#nextEnd = this.#missingEnd() ?? this.#nextEnd;
    this.#paint(drawn);
  }

  renderPicture(): TemplateResult {
    const { width, height } = this.#canvas;
    const mark = (kind: string, point: Point | undefined, label = ""): unknown =>
      point &&
      html`<span class="mark ${kind}" aria-hidden="true"
        style=${styleMap({ left: `${(100 * (point[0] + 0.5)) / width}%`, top: `${(100 * (point[1] + 0.5)) / height}%` })}
      >${label}</span>`;
    const [tone, message] = this.#status();
    return html`
      <p class="picture-status ${tone}" role="status">${message}</p>
      <div class="picture" ?hidden=${!this.#isDecoded} style=${styleMap({ "--ratio": width / height })} tabindex="0"
        role="application" aria-label="Your picture" aria-describedby="picture-keys"
        @click=${this.#onClick} @keydown=${this.#onKey}>
        ${this.#canvas}
        ${mark("start", this.#ends.start, "S")}${mark("goal", this.#ends.goal, "G")}${mark("cursor", this.#cursor)}
      </div>`;
  }

  renderControls(): TemplateResult {
    const { start, goal, walls = "" } = this.#picture?.choices ?? {};
    const hasWay = this.#reply?.answer?.status === "solved";
    const endButton = (end: End): TemplateResult => {
      const select = (): void => {
        this.#nextEnd = end;
        this.#update();
      };
      return html`<button aria-pressed=${end === this.#nextEnd} @click=${select}>
        <span class="mark ${end}" aria-hidden="true">${end[0]}</span>${end}
      </button>`;
    };
    const setWalls = ({ target }: Event): void =>
      this.#choose({ walls: (target as HTMLSelectElement).value || undefined });
    return html`
      <fieldset>
        <legend>A tap on the picture sets the</legend>
        <div class="choices ends">${ENDS.map(endButton)}</div>
      </fieldset>
      <small id="picture-keys" class="muted">
        With a keyboard, Tab to the picture, move with the arrow keys (Shift for small steps) and press Enter.
      </small>
      <div class="field">
        <label for="picture-walls">The walls are</label>
        <select id="picture-walls" @change=${setWalls}>
          ${Object.entries(WALLS).map(([value, label]) => html`<option value=${value} .selected=${live(value === walls)}>${label}</option>`)}
        </select>
      </div>
      <div class="row">
        <button class="primary" ?disabled=${!hasWay} @click=${this.#download}>Download PNG</button>
        ${start || goal ? html`<button @click=${this.#clearEnds}>Clear my ends</button>` : nothing}
      </div>`;
  }

  #status(): [tone: string, message: string] {
    if (!this.#reply) return ["", "Looking for the way…"];
    const { answer, refusal } = this.#reply;
    const missing = this.#missingEnd();
    if (missing && !this.#ends.start && !this.#ends.goal)
      return ["", `The maze's ends are not clear from the picture. Tap the ${this.#nextEnd}.`];
    if (missing) return ["", `Now tap the ${missing}.`];
    if (refusal?.option === "goal")
      return ["", `Both ends are in one place. Tap inside the maze to move the ${this.#nextEnd}.`];
    if (refusal) return ["bad", refusal.message];
    return answer?.status === "solved"
      ? ["good", `Solved. Tap to move the ${this.#nextEnd}.`]
      : ["bad", "No way joins these ends. Tap inside a corridor to move one, or say what colour the walls are."];
  }

  /** The end to ask for, if the solver could not find the ends. */
  #missingEnd(): End | undefined {
    const isAboutEnds = ENDS.some((end) => end === this.#reply?.refusal?.option);
    return isAboutEnds ? ENDS.find((end) => !this.#ends[end]) : undefined;
  }

  #paint({ width, height, data }: Pixels): void {
    Object.assign(this.#canvas, { width, height });
    this.#canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
    // Smoothing would blur a maze of one pixel a cell.
    this.#canvas.classList.toggle("small", Math.max(width, height) < 300);
    this.#update();
  }

  readonly #onClick = ({ clientX, clientY }: MouseEvent): void => {
    const box = this.#canvas.getBoundingClientRect();
    const scale = this.#canvas.width / box.width;
    this.#moveCursor((clientX - box.left) * scale, (clientY - box.top) * scale);
    this.#placeEnd();
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (arrow) {
      const step = Math.ceil(Math.max(this.#canvas.width, this.#canvas.height) / (event.shiftKey ? FINE_STEPS : STEPS));
      this.#moveCursor(this.#cursor[0] + arrow[0] * step, this.#cursor[1] + arrow[1] * step);
      this.#update();
    } else if (event.key === "Enter" || event.key === " ") this.#placeEnd();
    else return;
    event.preventDefault();
  };

  #moveCursor(x: number, y: number): void {
    const within = (value: number, size: number): number => Math.min(Math.max(Math.floor(value), 0), size - 1);
    this.#cursor = [within(x, this.#canvas.width), within(y, this.#canvas.height)];
  }

  /** Puts the next end at the cursor. The other end stays where it is shown, even if it was found and not chosen. */
  #placeEnd(): void {
    const end = this.#nextEnd;
    this.#nextEnd = end === "start" ? "goal" : "start";
    this.#choose({ start: this.#ends.start, goal: this.#ends.goal, [end]: this.#cursor });
  }

  readonly #clearEnds = (): void => {
    this.#nextEnd = "start";
    this.#choose({ start: undefined, goal: undefined });
  };

  #choose(patch: PictureChoices): void {
    const { file } = this.#query;
    if (!file?.picture) return;
    this.#query.file = { ...file, picture: { ...file.picture, choices: { ...file.picture.choices, ...patch } } };
    this.#query.change({});
  }

  readonly #download = (): void => {
    const name = `${this.#picture?.name.replace(/\.\w+$/, "")}-solution.png`;
    this.#canvas.toBlob((blob) => blob && saveBlob(blob, name));
  };
}
