import type { TemplateResult } from "lit";
import type { Point } from "../../shared/drawing/picture.ts";
import type { Host } from "../common/host.ts";
import type { MazeGame } from "./game.ts";
import { distanceTo, movesToward, Pad, sideForKey } from "./input.ts";
import { type MazeLabels, sayExit, sayPlace } from "./labels.ts";
import { OVERLAY_UNIT } from "./overlay.ts";

/** How many cells of the path a hint shows. */
const HINT_CELLS = 5;

/** A drag must start within one cell of the player, or within this many pixels if cells are smaller. */
const FINGERTIP_PIXELS = 28;

/** Turns keys, drags and buttons into moves of a game, and renders the player, the hint and the messages. */
export class MazeController {
  readonly game: MazeGame;
  /** Counts the messages, so that a screen reader also announces one that repeats. */
  announcements = 0;
  /** The cell that the latest action began on, and each that it entered. Every action makes a new array. */
  lastSteps: number[] = [];
  /** The latest move that was refused: its heading in degrees clockwise from the top, and how many there have been. */
  bump = { heading: 0, count: 0 };
  /** The player's cell and the next few towards a goal, while a hint is on show. */
  hintCells: number[] = [];
  readonly #host: Host<MazeLabels>;
  readonly #onAct: (() => void) | undefined;
  readonly #pad: Pad;
  /** The result of the player's last action. It is a function because the labels may change. */
  #message: (() => string) | undefined;
  /** The id of the pointer that is dragging the player. */
  #dragPointer: number | undefined;

  /** `onAct` is called on each action of the player. */
  constructor(host: Host<MazeLabels>, game: MazeGame, onAct?: () => void) {
    this.game = game;
    this.#host = host;
    this.#onAct = onAct;
    this.#pad = new Pad(this.game);
  }

  /** Once the game is won, this is always the score. */
  get message(): string | undefined {
    const { game } = this;
    return game.isWon ? this.#host.say("complete", { moves: game.moves, shortest: game.shortest }) : this.#message?.();
  }

  /** With more than four sides, an arrow can mean two of them. */
  get hasManySides(): boolean {
    return this.game.maze.grid.topology.sides.length > 4;
  }

  /** Where the player is, and which sides are open. */
  get position(): string {
    const { game } = this;
    const { maze } = game;
    const { say } = this.#host;
    const sides = game.openSides().map((side) => {
      const name = sayExit(say, maze, game.cell, side);
      const label = side === game.sideBack ? say("back", { side: name }) : name;
      return this.hasManySides ? say("numbered", { side: label, key: side + 1 }) : label;
    });
    return say("position", { place: sayPlace(say, maze, maze.grid.placeOf(game.cell)), ways: sides.join(", ") });
  }

  readonly move = (side: number): void => {
    const { game } = this;
    const { say } = this.#host;
    if (game.isWon) return;
    if (!game.openSides().includes(side)) {
      this.announce(() => say("blocked"));
      return;
    }
    const from = game.cell;
    game.move(side);
    this.lastSteps = [from, game.cell];
    this.hintCells = this.hintCells[1] === game.cell ? this.hintCells.slice(1) : [];
    const { moves } = game;
    this.announce(() => say("moves", { moves }));
    // A listener may restart the game.
    const finish = game.isWon && { moves, shortest: game.shortest, ...this.game.outcome };
    this.#host.emit("move", { cell: game.maze.grid.placeOf(game.cell), moves });
    if (finish) this.#host.emit("complete", finish);
  };

  readonly hint = (): void => {
    const { game } = this;
    const { say } = this.#host;
    if (game.isWon) return;
    this.game.markAssisted();
    this.hintCells = game.pathToGoal(HINT_CELLS);
    const side = game.sideTo(this.hintCells[1]);
    this.announce(() =>
      side < 0 ? say("unsolvable") : say("advice", { side: sayExit(say, game.maze, game.cell, side) }),
    );
    this.#host.emit("hint", {});
  };

  restart(): void {
    this.game.restart();
    this.lastSteps = [];
    this.hintCells = [];
    this.announce();
    this.#host.emit("restart", {});
  }

  /** Replaces the message, or clears it. */
  announce(message?: () => string): void {
    this.#message = message;
    this.announcements++;
    this.#onAct?.();
    this.#host.requestUpdate();
  }

  /** Showing the solution counts as help, and its report replaces the message. */
  noteSolutionShown(): void {
    this.game.markAssisted();
    this.#message = undefined;
  }

  readonly onKey = (event: KeyboardEvent): void => {
    const side = event.ctrlKey || event.altKey || event.metaKey ? undefined : sideForKey(this.game, event);
    if (side === undefined) return;
    event.preventDefault();
    this.move(side);
  };

  /** For the overlay's pointer events. A drag lasts for as long as the overlay has captured the pointer. */
  readonly onPointer = (event: PointerEvent): void => {
    const { game } = this;
    const overlay = event.currentTarget as SVGSVGElement;
    const toScreen = (overlay.getScreenCTM() as DOMMatrix).scale(OVERLAY_UNIT);
    const point: Point = new DOMPoint(event.clientX, event.clientY).matrixTransform(toScreen.inverse());
    const isDragging = this.#dragPointer !== undefined && overlay.hasPointerCapture(this.#dragPointer);
    if (event.type === "pointerdown" && !isDragging) {
      const isNear = distanceTo(game, game.cell, point) < Math.max(1, FINGERTIP_PIXELS / toScreen.a);
      this.#dragPointer = isNear && event.button === 0 && !game.isWon ? event.pointerId : undefined;
      if (this.#dragPointer !== undefined) overlay.setPointerCapture(this.#dragPointer);
    } else if (isDragging && event.pointerId === this.#dragPointer) {
      this.#dragTo(point);
    }
  };

  /** A drag ends when the player crosses a wrapping edge. Otherwise the player would run back to the pointer. */
  #dragTo(point: Point): void {
    const { game } = this;
    while (!game.isWon && this.#dragPointer !== undefined) {
      const moves = movesToward(game, point);
      if (moves.length === 0) break;
      for (const side of moves) {
        if (game.wraps(game.cell, side)) this.#dragPointer = undefined;
        this.move(side);
      }
    }
  }

  /** `touchstart` fires after `pointerdown`. A touch scrolls the page unless a drag is under way. */
  readonly onTouch = (event: TouchEvent): void => {
    if (this.#dragPointer !== undefined) event.preventDefault();
  };

  renderPad(): TemplateResult {
    return this.#pad.render(this.#host.say, this.move);
  }
}
