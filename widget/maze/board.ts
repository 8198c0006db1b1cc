import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import type { Drawing } from "../../shared/drawing/picture.ts";
import { pathData } from "../../shared/drawing/svg-pen.ts";
import { overlayBox } from "./overlay.ts";
import type { Play } from "./play/index.ts";
import type { Replay } from "./replay/index.ts";

/** These layers are light, so the walls over them must stay dark. */
const TINTS = ["shade", "terrain"];

/** A picture whose paths are traced once, however often it is rendered. */
export class Board {
  readonly #picture: Drawing;
  readonly #paths: SVGTemplateResult[];
  readonly #width: number | string;
  readonly #isThemed: boolean;

  /** `given` holds the drawing options that the page gave. Without them the board takes the page's width and colours. */
  constructor(picture: Drawing, given: Record<string, unknown>) {
    this.#picture = picture;
    this.#paths = picture.layers.map(({ name, color, width, trace }) => {
      const [fill, stroke] = width ? ["none", color] : [color, nothing];
      return svg`<path part=${name} fill=${fill} stroke=${stroke} stroke-width=${width ?? nothing} d=${pathData(picture, trace)} />`;
    });
    this.#width = given.cellSize ? picture.width : "100%";
    this.#isThemed = !given.wallColor && !given.backgroundColor && !TINTS.includes(picture.layers[0].name);
  }

  render(label: string, play: Play | undefined, replay: Replay | undefined): TemplateResult {
    const picture = this.#picture;
    const isSettled = !replay || replay.clock.isFinished;
    const shows = (i: number): boolean => isSettled || replay.scene.shows(picture.layers[i].name);
    // The two pictures then get a layer each, which is too dear for every maze on a page.
    const isMoving = !isSettled || play?.message;
    return html`<div part="board" class="${this.#isThemed ? "themed" : ""} ${isMoving ? "moving" : ""}" role=${play ? "application" : "img"}
      tabindex=${play ? 0 : nothing} aria-label=${label} aria-describedby="status" @keydown=${play?.onKey}>
      <svg aria-hidden="true" width=${this.#width} viewBox="0 0 ${picture.width} ${picture.height}">
        <rect part="background" width=${picture.width} height=${picture.height} fill=${picture.background} />
        ${this.#paths.map((path, i) => (shows(i) ? path : nothing))}
      </svg>
      <svg aria-hidden="true" width=${this.#width} viewBox=${overlayBox(picture)}
        @pointerdown=${play?.onPointer} @pointermove=${play?.onPointer} @touchstart=${play?.onTouch}>
        ${replay?.scene.render(replay.clock.step, picture)}
        ${isSettled ? play?.renderOverlay() : nothing}
      </svg>
    </div>`;
  }
}
