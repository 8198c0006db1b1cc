import { html, nothing, type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { toRgba } from "../../shared/drawing/color.ts";
import type { Drawing } from "../../shared/drawing/picture.ts";
import { pathData } from "../../shared/drawing/svg-pen.ts";
import type { MazeController } from "./controller.ts";
import type { Editor } from "./edit/editor.ts";
import { OVERLAY_UNIT, overlayBox } from "./overlay.ts";
import type { Replay } from "./replay/index.ts";

/** These layers are coloured for a white background, and need adjusting for a dark one. */
const TINTS = ["shade", "terrain"];

/** What the element adds to the picture. */
export interface Additions {
  editor: Editor | undefined;
  /** In overlay units. It goes over the tints, and under the solution, the walls and the ends. */
  underlay: unknown;
}

/** What the stage adds to it. */
interface Staging extends Additions {
  /** The layers that the overlay draws in its own way. */
  hidden: unknown[];
  fog: SVGTemplateResult | undefined;
  overlay: SVGTemplateResult;
  isOver: boolean;
  canZoom: boolean;
  /** A cell's width in pixels, while the view is close. */
  zoomedCell: number | undefined;
  onPress(event: Event): void;
}

/** Renders a maze as stacked SVGs: the maze itself, whose paths are computed once, any fog, and the overlay. */
export class MazeBoard {
  readonly picture: Drawing;
  readonly wallWidth: number;
  readonly #paths: SVGTemplateResult[];
  readonly #width: number | string;
  readonly #theme: string;

  /** `given` holds the drawing options that the page gave. Without them the board takes the page's width and colours. */
  constructor(picture: Drawing, given: Record<string, unknown>) {
    this.picture = picture;
    this.#paths = picture.layers.map(({ name, color, width, trace }) => {
      const [fill, stroke] = width ? ["none", color] : [color, nothing];
      const style = TINTS.includes(name) ? `fill:${onPaper(color)}` : "";
      return svg`<path part=${name} .style=${style} fill=${fill} stroke=${stroke} stroke-width=${width ?? nothing} d=${pathData(picture, trace)} />`;
    });
    this.#width = given.cellSize ? picture.width : "100%";
    const walls = picture.layers.filter(({ name }) => name === "walls")[0];
    this.wallWidth = walls.width as number;
    this.#theme = themeOf(
      given.wallColor ? walls.color : undefined,
      given.backgroundColor ? picture.background : undefined,
    );
  }

  render(
    label: string,
    controller: MazeController | undefined,
    replay: Replay | undefined,
    staging: Staging,
  ): TemplateResult {
    const { picture } = this;
    const { hidden, fog, overlay, isOver, canZoom, zoomedCell, onPress, editor, underlay } = staging;
    const isSettled = !replay || replay.clock.isFinished;
    const shows = (name: string): boolean => !hidden.includes(name) && (isSettled || replay.scene.shows(name));
    const paths = this.#paths.map((path, i) => (shows(picture.layers[i].name) ? path : nothing));
    const tints = picture.layers.filter(({ name }) => TINTS.includes(name)).length;
    // While something moves, each <svg> gets its own compositor layer. Doing so for every maze on a page costs too
    // much.
    const isMoving = !isSettled || controller?.message;
    const sizes = `--ratio:${picture.width / picture.height};--width:${this.#width}${this.#width === "100%" ? "" : "px"};
      --zoomed:${((zoomedCell ?? 0) * picture.width) / picture.scale}px`;
    return html`<div part="board" class="${this.#theme} ${isMoving ? "moving" : ""} ${editor ? "editing" : ""}" role=${controller || editor ? "application" : "img"}
      tabindex=${controller || editor ? 0 : nothing} aria-label=${label} aria-describedby=${editor ? "status keys" : "status"}>
      <div class="window ${canZoom ? "zoomable" : ""} ${zoomedCell ? "zoomed" : ""}" .style=${sizes}
        @pointerdown=${onPress} @pointerup=${onPress} @pointercancel=${onPress} @pointerleave=${onPress}><div>
      <svg aria-hidden="true" width=${this.#width} viewBox="0 0 ${picture.width} ${picture.height}">
        <rect part="background" width=${picture.width} height=${picture.height} fill=${picture.background} />
        ${paths.slice(0, tints)}
        <g transform="translate(${picture.margin} ${picture.margin}) scale(${picture.scale / OVERLAY_UNIT})">${editor?.renderRuling()}${underlay}</g>
        ${paths.slice(tints)}
      </svg>
      ${fog && html`<svg aria-hidden="true" class="fog ${isOver ? "lifted" : ""}" width=${this.#width} viewBox=${overlayBox(picture)}>${fog}</svg>`}
      <svg aria-hidden="true" width=${this.#width} viewBox=${overlayBox(picture)}
        @pointerdown=${controller?.onPointer} @pointermove=${controller?.onPointer} @pointerup=${controller?.onPointer}
        @touchstart=${controller?.onTouch}>
        ${replay?.scene.render(replay.clock.step, picture)}
        ${overlay}
        ${editor?.renderMarks()}
      </svg>
      </div></div>
    </div>`;
  }
}

/**
 * The board's CSS classes. `ink` and `paper` take the wall or background colour from the theme, where the page gave
 * none. `light` and `dark` choose the theme that contrasts with the colours that it did give.
 */
function themeOf(walls: string | undefined, background: string | undefined): string {
  const isClear = background && toRgba(background)[3] < 128;
  const classes = [!walls && "ink", !background && "paper", isClear && "clear"];
  if (walls) classes.push(isLight(walls) ? "dark" : "light");
  else if (background && !isClear) classes.push(isLight(background) ? "light" : "dark");
  return classes.filter(Boolean).join(" ");
}

/** Whether its luma is above that of middle grey. */
function isLight(color: string): boolean {
  const [red, green, blue] = toRgba(color);
  return 2 * red + 7 * green + blue > 1280;
}

/** Replaces the white in a tint with the background colour, so that it turns dark on a dark background. */
function onPaper(tint: string): string {
  const channels = toRgba(tint).slice(0, 3);
  const white = Math.min(...channels);
  const pure = channels.map((channel) => (255 * (channel - white)) / (255 - white));
  return `color-mix(in srgb, var(--paper) ${white / 2.55}%, rgb(${pure}))`;
}
