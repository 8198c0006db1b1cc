import { distance, type Point } from "../../shared/drawing/picture.ts";
import { Drag } from "./drag.ts";
import type { MazeGame } from "./game.ts";
import { headingBetween } from "./headings.ts";
import { OVERLAY_UNIT } from "./overlay.ts";
import { distanceTo, tapRoute } from "./routes.ts";

/** A drag must start within one cell of the player, or within this many pixels if cells are smaller. */
const FINGERTIP_PIXELS = 28;

/** A pointer that stays within this many pixels is a tap. With `run`, one that goes farther is a swipe. */
const TAP_PIXELS = 16;

/** What gestures act on. */
interface Player {
  readonly game: MazeGame;
  readonly runs: boolean;
  walk(route: Iterable<number>): void;
  /** Takes a heading in degrees, clockwise from the top. */
  steer(heading: number): void;
}

/** A pointer that is down on the board. Its points are in pixels. */
interface Press {
  id: number;
  first: Point;
  last: Point;
  drag: Drag | undefined;
  isTap: boolean;
}

/** Tells drags, swipes and taps apart. It follows one pointer at a time, for as long as the overlay has captured it. */
export class Gestures {
  readonly #player: Player;
  #press: Press | undefined;

  constructor(player: Player) {
    this.#player = player;
  }

  /** Whether the pointer that is down belongs to the game, and must not scroll the page. */
  get holdsPointer(): boolean {
    return Boolean(this.#press && (this.#press.drag || this.#player.runs));
  }

  /** For the overlay's `pointerdown`, `pointermove` and `pointerup`. */
  handle(event: PointerEvent): void {
    const player = this.#player;
    const { game } = player;
    const overlay = event.currentTarget as SVGSVGElement;
    if (this.#press && !overlay.hasPointerCapture(this.#press.id)) this.#press = undefined;
    const press = this.#press;
    if (press ? event.pointerId !== press.id : event.type !== "pointerdown" || event.button !== 0 || game.isWon) return;
    const toScreen = (overlay.getScreenCTM() as DOMMatrix).scale(OVERLAY_UNIT);
    const pixel = new DOMPoint(event.clientX, event.clientY);
    const point = pixel.matrixTransform(toScreen.inverse());

    if (!press) {
      const isNear = distanceTo(game, game.cell, point) < Math.max(1, FINGERTIP_PIXELS / toScreen.a);
      // With `run`, a finger swipes even where it starts on the player.
      const drags = isNear && (!player.runs || event.pointerType === "mouse");
      const drag = drags ? new Drag(game, point) : undefined;
      this.#press = { id: event.pointerId, first: pixel, last: pixel, drag, isTap: true };
      overlay.setPointerCapture(event.pointerId);
    } else if (event.type === "pointerup") {
      this.#press = undefined;
      if (press.isTap) player.walk(tapRoute(game, point));
    } else {
      const { moves } = game;
      const isFar = distance(pixel, press.first) > TAP_PIXELS;
      if (press.drag) player.walk(press.drag.follow(point, distance(pixel, press.last) / toScreen.a));
      else if (player.runs && press.isTap && isFar) player.steer(headingBetween(press.first, pixel));
      press.isTap &&= !isFar && game.moves === moves;
      press.last = pixel;
    }
  }
}
