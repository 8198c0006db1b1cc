import type { Arrangement } from "./arrangement.ts";
import { MARGIN, SLIDES, span, TILE_SIZE } from "./layout.ts";

/** A press that strays less than a quarter of a tile, or than this on small tiles, is a tap. */
const TAP_PIXELS = 10;

/** A press this soon after a click, and this near to it, is the second half of a double click. */
const DOUBLE_CLICK = { milliseconds: 500, pixels: 24 };

interface Player {
  readonly shown: Arrangement;
  /** False while a press would slide nothing, as after a win. */
  readonly canSlide: boolean;
  /** Returns false if the tile is not in line with the blank. */
  slideTile(tile: number): boolean;
}

/** A press on a tile, until it is released. Distances are in tiles. */
interface Gesture {
  start: PointerEvent;
  position: Arrangement;
  tile: number;
  tilePixels: number;
  /** The pressed tile and those between it and the blank. Empty if it cannot slide. */
  line: SVGElement[];
  direction: number[];
  /** How far the line has been pushed towards the blank: now, and at most. */
  pushed: number;
  mostPushed: number;
  isTap: boolean;
}

/** Taps and drags, as one gesture: the tiles follow the pointer, and its release slides them or lets them fall back. */
export class TilePointer {
  readonly #player: Player;
  #gesture: Gesture | undefined;
  #buttonClick: MouseEvent | undefined;

  constructor(player: Player) {
    this.#player = player;
  }

  /** For a button that lies over the board and goes when clicked, so that a double click does not reach the tiles. */
  readonly onButtonClick = (event: MouseEvent): void => {
    this.#buttonClick = event;
  };

  readonly onDown = (event: PointerEvent): void => {
    if (!event.isPrimary || event.button !== 0 || this.#isDoubleClick(event)) return;
    this.onCancel();
    const board = event.currentTarget as HTMLElement;
    const { shown: position, canSlide } = this.#player;
    const { tile, tilePixels } = locate(board, position, event);
    if (!tile) return;
    const moves = canSlide ? position.movesTo(tile) : [];
    const line = moves.map((move, made) => tileNode(board, position.after(moves.slice(0, made)).tileFor(move)));
    const direction = SLIDES[moves[0]] ?? [0, 0];
    this.#gesture = {
      start: event,
      position,
      tile,
      tilePixels,
      line,
      direction,
      pushed: 0,
      mostPushed: 0,
      isTap: true,
    };
    board.setPointerCapture(event.pointerId);
  };

  readonly onMove = (event: PointerEvent): void => {
    const gesture = this.#gesture;
    if (gesture?.start.pointerId !== event.pointerId) return;
    const { start, tilePixels, direction, line } = gesture;
    const [dx, dy] = [event.clientX - start.clientX, event.clientY - start.clientY];
    if (Math.hypot(dx, dy) > Math.max(tilePixels / 4, TAP_PIXELS)) gesture.isTap = false;
    // A key or a playing solution may have moved the tiles meanwhile.
    const along = gesture.position === this.#player.shown ? dx * direction[0] + dy * direction[1] : 0;
    gesture.pushed = Math.min(Math.max(along / tilePixels, 0), 1);
    gesture.mostPushed = Math.max(gesture.mostPushed, gesture.pushed);
    const translate = direction.map((unit) => `${unit * gesture.pushed * TILE_SIZE}px`).join(" ");
    for (const { style } of line) Object.assign(style, { translate, transition: "none" });
  };

  readonly onUp = (event: PointerEvent): void => {
    const gesture = this.#gesture;
    if (gesture?.start.pointerId !== event.pointerId) return;
    this.onMove(event);
    this.onCancel();
    const { tile, isTap, pushed, mostPushed, line } = gesture;
    // A short push is enough, unless the player was taking it back.
    const isPushed = pushed > 0.5 || (pushed > 0.15 && mostPushed - pushed < 0.15);
    if (!isTap && !isPushed && line.length > 0) return;
    const board = event.currentTarget as HTMLElement;
    if (!this.#player.slideTile(tile)) nudge(tileNode(board, tile), [1, 0]);
  };

  readonly onCancel = (): void => {
    for (const { style } of this.#gesture?.line ?? []) Object.assign(style, { translate: "", transition: "" });
    this.#gesture = undefined;
  };

  /** A finger on a tile that can slide drags it, unless it goes well across the tile's way. Any other finger scrolls the page. */
  readonly onTouchMove = {
    passive: false,
    handleEvent: (event: TouchEvent): void => {
      if (!this.#gesture?.line.length || !event.cancelable || event.touches.length > 1) return;
      const { start, direction, mostPushed, tilePixels } = this.#gesture;
      const [dx, dy] = [event.touches[0].clientX - start.clientX, event.touches[0].clientY - start.clientY];
      const across = Math.abs(direction[0] ? dy : dx);
      if (mostPushed > 0.15 || across < 0.6 * tilePixels) event.preventDefault();
    },
  };

  #isDoubleClick({ timeStamp, clientX, clientY }: PointerEvent): boolean {
    const click = this.#buttonClick;
    if (!click || timeStamp - click.timeStamp > DOUBLE_CLICK.milliseconds) return false;
    return Math.hypot(clientX - click.clientX, clientY - click.clientY) < DOUBLE_CLICK.pixels;
  }
}

/** Shows that a move was refused, by a small shake in its direction. */
export function nudge(node: Element | null, [x, y]: number[]): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  node?.animate({ translate: [0, 5, -2, 0].map((far) => `${far * x}px ${far * y}px`) }, 200);
}

/** The tile whose place is under the pointer, even if it is still sliding there. The tray's rim counts as the nearest place. */
function locate(
  board: Element,
  { puzzle: { rows, cols }, tiles }: Arrangement,
  { clientX, clientY }: PointerEvent,
): { tile: number; tilePixels: number } {
  const { left, top, right, bottom, width } = (
    board.querySelector("[part=background]") as Element
  ).getBoundingClientRect();
  const scale = width / span(cols);
  const index = (pixels: number, count: number): number =>
    Math.min(Math.max(Math.floor((pixels / scale - MARGIN) / TILE_SIZE), 0), count - 1);
  const isInside = clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
  const tile = isInside ? tiles[index(clientY - top, rows) * cols + index(clientX - left, cols)] : 0;
  return { tile, tilePixels: scale * TILE_SIZE };
}

function tileNode(board: Element, tile: number): SVGElement {
  return board.querySelector(`[data-tile="${tile}"]`) as SVGElement;
}
