import type { Frame, Point } from "../../../shared/drawing/picture.ts";
import { OVERLAY_UNIT } from "../overlay.ts";

/** In pixels: the view closes in where cells would be under the first size, and shows them at the second. */
const SMALLEST_CELL = 16;
export const ZOOMED_CELL = 28;

/** A board narrower than this many pixels is a thumbnail, with no room for a close view. */
const NARROWEST_WINDOW = 120;

/** While a finger is down, the view moves only to keep the player this many pixels from its edges. */
const EDGE = 2 * ZOOMED_CELL;

/** The view covers about two thirds of its way to the player in this time. */
const LAG_MILLISECONDS = 130;

/** Measures the window through which the board is seen, and scrolls it after the player. */
export class Camera {
  /** A pointer is down. If the maze slid under it, a drag would go astray. */
  isHeld = false;
  readonly #observer: ResizeObserver;
  #window: Element | undefined;
  #size = [0, 0];
  /** Kept here, since the browser rounds it. */
  #scroll = [0, 0];

  constructor(onResize: () => void) {
    // An update may resize the window, which an observer's callback must not do.
    this.#observer = new ResizeObserver(() => requestAnimationFrame(() => this.#measure() && onResize()));
  }

  /** Returns whether that changed the size. */
  watch(window: Element | undefined): boolean {
    if (window === this.#window) return false;
    this.#window = window;
    this.#observer.disconnect();
    if (window) this.#observer.observe(window);
    return this.#measure();
  }

  #measure(): boolean {
    const before = String(this.#size);
    this.#size = [this.#window?.clientWidth ?? 0, this.#window?.clientHeight ?? 0];
    return String(this.#size) !== before;
  }

  hasSmallCells({ width, height, scale }: Frame): boolean {
    const [across, down] = this.#size;
    // The sizes are rounded to whole pixels.
    return (
      across >= NARROWEST_WINDOW && scale * Math.min((across + 0.5) / width, (down + 0.5) / height) < SMALLEST_CELL
    );
  }

  /** Moves towards a point of the overlay for some time. Returns whether there is further to go. */
  pan({ width, height, scale, margin }: Frame, { x, y }: Point, milliseconds: number): boolean {
    let isMoving = false;
    this.#scroll = this.#scroll.map((scroll, axis) => {
      const size = this.#size[axis];
      const player = ([x, y][axis] / OVERLAY_UNIT + margin / scale) * ZOOMED_CELL;
      const edge = Math.min(EDGE, size / 2);
      const wanted = this.isHeld ? clamp(scroll, player + edge - size, player - edge) : player - size / 2;
      const target = clamp(wanted, 0, ([width, height][axis] * ZOOMED_CELL) / scale - size);
      const left = (scroll - target) * Math.exp(-milliseconds / LAG_MILLISECONDS);
      if (Math.abs(left) < 0.5) return target;
      isMoving = true;
      return target + clamp(left, -size / 2, size / 2);
    });
    this.#window?.scrollTo(this.#scroll[0], this.#scroll[1]);
    return isMoving;
  }

  /** The point of the overlay, half a cell inside the view, that is nearest to one outside it. Undefined for one inside. */
  edgeNear({ scale, margin }: Frame, point: Point): Point | undefined {
    const pixels = [point.x, point.y].map((along) => (along / OVERLAY_UNIT + margin / scale) * ZOOMED_CELL);
    const within = (inset: number): number[] =>
      this.#scroll.map((scroll, axis) => clamp(pixels[axis], scroll + inset, scroll + this.#size[axis] - inset));
    if (within(0).every((along, axis) => along === pixels[axis])) return undefined;
    const [x, y] = within(ZOOMED_CELL / 2).map((along) => (along / ZOOMED_CELL - margin / scale) * OVERLAY_UNIT);
    return { x, y };
  }
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
