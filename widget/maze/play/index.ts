import { type SVGTemplateResult, svg, type TemplateResult } from "lit";
import { type Point, traceDisc } from "../../../shared/drawing/picture.ts";
import { geometryOf } from "../../../shared/maze/drawing/geometry/index.ts";
import type { Host } from "../../common/host.ts";
import { Session } from "../../common/session.ts";
import { type MazeLabels, sayPlace, sayWay } from "../labels.ts";
import { overlayPath, UNIT } from "../overlay.ts";
import type { Game } from "./game.ts";
import { Pad } from "./pad.ts";
import { distanceTo, movesToward, sideForKey } from "./steering.ts";

/** How many cells of the path a hint shows. */
const HINT_CELLS = 5;

/** A drag begins within a cell of the player, or where cells are small, within a fingertip. */
const FINGERTIP_PIXELS = 28;

/** A game as the player meets it: the keys, drags and buttons that make moves, and what is drawn and said of them. */
export class Play {
  readonly game: Game;
  readonly session: Session;
  /** Counts what the player has been told, so that the same words can be said twice. */
  acts = 0;
  readonly #host: Host<MazeLabels>;
  readonly #onAct: (() => void) | undefined;
  readonly #pad: Pad;
  #hint: number[] = [];
  /** What came of the player's last act. It is put into words late, since the labels may change. */
  #message: (() => string) | undefined;
  /** The pointer that last came down on the board, if it was on the player. */
  #dragPointer: number | undefined;

  /** `onAct` hears of all that the player does. */
  constructor(host: Host<MazeLabels>, game: Game, onAct?: () => void) {
    this.game = game;
    this.session = new Session(host, game);
    this.#host = host;
    this.#onAct = onAct;
    this.#pad = new Pad(this.game);
  }

  /** The score stays for as long as the game is won. */
  get message(): string | undefined {
    const { game } = this;
    return game.isWon ? this.#host.say("complete", { moves: game.moves, shortest: game.shortest }) : this.#message?.();
  }

  /** With more than four sides, an arrow can mean two of them. */
  get hasForks(): boolean {
    return this.game.maze.grid.topology.sides.length > 4;
  }

  /** Where the player is, and which sides are open. */
  get position(): string {
    const { game } = this;
    const { maze } = game;
    const { say } = this.#host;
    const sides = game.openSides().map((side) => {
      const name = sayWay(say, maze, game.cell, side);
      const label = side === game.sideBack ? say("back", { side: name }) : name;
      return this.hasForks ? say("numbered", { side: label, key: side + 1 }) : label;
    });
    return say("position", { place: sayPlace(say, maze, maze.grid.placeOf(game.cell)), ways: sides.join(", ") });
  }

  readonly move = (side: number): void => {
    const { game } = this;
    const { say } = this.#host;
    if (game.isWon) return;
    if (!game.openSides().includes(side)) {
      this.tell(() => say("blocked"));
      return;
    }
    game.move(side);
    this.#hint = this.#hint[1] === game.cell ? this.#hint.slice(1) : [];
    const { moves } = game;
    this.session.keepTime();
    this.tell(() => say("moves", { moves }));
    // A listener may restart the game.
    const finish = game.isWon && { moves, shortest: game.shortest, ...this.session.outcome };
    this.#host.emit("move", { cell: game.maze.grid.placeOf(game.cell), moves });
    if (finish) this.#host.emit("complete", finish);
  };

  readonly hint = (): void => {
    const { game } = this;
    const { say } = this.#host;
    if (game.isWon) return;
    this.session.assist();
    this.#hint = game.wayOn(HINT_CELLS);
    const side = game.sideTo(this.#hint[1]);
    this.tell(() => (side < 0 ? say("unsolvable") : say("advice", { side: sayWay(say, game.maze, game.cell, side) })));
    this.#host.emit("hint", {});
  };

  restart(): void {
    this.game.restart();
    this.session.keepTime();
    this.#hint = [];
    this.tell();
    this.#host.emit("restart", {});
  }

  /** Replaces the message, or clears it. */
  tell(message?: () => string): void {
    this.#message = message;
    this.acts++;
    this.#onAct?.();
    this.#host.requestUpdate();
  }

  /** An answer takes the place of the message, and counts as help. */
  yieldToAnswer(): void {
    this.session.assist();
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
    const toScreen = (overlay.getScreenCTM() as DOMMatrix).scale(UNIT);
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

  /** A drag ends at an edge that wraps, since the player is then far from the pointer, and would run back to it. */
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

  /** It comes after `pointerdown`. A touch is left to scroll the page, unless it or another finger drags. */
  readonly onTouch = (event: TouchEvent): void => {
    if (this.#dragPointer !== undefined) event.preventDefault();
  };

  renderPad(): TemplateResult {
    return this.#pad.render(this.#host.say, this.move);
  }

  renderOverlay(): SVGTemplateResult {
    const { maze, trail, cell, isWon } = this.game;
    const geometry = geometryOf(maze.grid);
    const line = (cells: number[]): string => overlayPath((pen) => cells.length > 1 && geometry.tracePath(pen, cells));
    return svg`<g stroke-width=${0.55 * UNIT * geometry.room} class=${isWon ? "won" : ""}>
      <path part="trail" d=${line(trail)} />
      <path part="hint" d=${line(this.#hint)} />
      <path part="player" d=${overlayPath((pen) => traceDisc(pen, geometry.centre(cell), 0.72 * geometry.room))} />
    </g>`;
  }
}
