import type { TemplateResult } from "lit";
import { hasControl } from "../../shared/elements/common.ts";
import type { GivenCell } from "../../shared/maze/model/cell.ts";
import { hasSide } from "../../shared/maze/model/sides.ts";
import type { Host } from "../common/host.ts";
import type { MazeGame } from "./game.ts";
import { Gestures } from "./gestures.ts";
import { ARROWS, headingOf } from "./headings.ts";
import { Pad, sidesToward } from "./input.ts";
import { type MazeLabels, sayExit, sayPlace } from "./labels.ts";
import { runRoute } from "./routes.ts";

/** How many cells of the path a hint shows. */
const HINT_CELLS = 5;

/** A side that no cell has. */
const NO_SIDE = 8;

/** Turns keys, gestures and buttons into moves of a game, and keeps the hint and the messages. */
export class MazeController {
  readonly game: MazeGame;
  /** The `run` option. */
  runs = false;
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
  readonly #gestures = new Gestures(this);
  /** The result of the player's last action. It is a function because the labels may change. */
  #message: (() => string) | undefined;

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

  /** How to play, by the means that are on offer. */
  get help(): keyof MazeLabels {
    if (this.runs) return this.hasManySides ? "runForkHelp" : "runHelp";
    if (this.hasManySides) return "forkHelp";
    return hasControl(this.#host.gameOptions.controls, "pad") ? "help" : "noPadHelp";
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

  setRules({ run, blocked }: { run: boolean; blocked?: readonly GivenCell[] | undefined }): void {
    const { game } = this;
    const { open } = game;
    this.runs = run;
    game.block(blocked);
    if (game.open !== open) this.hintCells = [];
  }

  /** Takes a side, and with `run` the corridor behind it. If it is shut, the player bumps along `heading`. */
  readonly move = (side: number, heading?: number): void => {
    const { game } = this;
    if (game.isWon) return;
    if (game.openSides().includes(side)) {
      this.walk(this.runs ? runRoute(game, side) : [side]);
      return;
    }
    const { grid, open } = game.maze;
    const towards = heading ?? (hasSide(grid.exits[game.cell], side) ? headingOf(game, game.cell, side) : undefined);
    if (towards !== undefined) this.bump = { heading: towards, count: this.bump.count + 1 };
    const label = hasSide(open[game.cell], side) ? "blockedCell" : "blocked";
    this.announce(() => this.#host.say(label));
  };

  /** Takes the open side nearest to a heading, or with `isSecond` the next nearest. */
  steer(heading: number, isSecond = false): void {
    const { game } = this;
    const near = sidesToward(game, heading, game.open);
    const side = (isSecond ? near[1] : undefined) ?? near[0] ?? sidesToward(game, heading, game.maze.open)[0];
    this.move(side ?? NO_SIDE, heading);
  }

  /** Makes the moves of a route as one action, with an event for each. */
  walk(route: Iterable<number>): void {
    const { game } = this;
    const steps = [game.cell];
    for (const side of route) {
      if (game.isWon || !hasSide(game.open[game.cell], side)) return;
      game.move(side);
      const { cell, moves } = game;
      this.hintCells = this.hintCells[1] === cell ? this.hintCells.slice(1) : [];
      this.lastSteps = steps;
      this.#message = () => this.#host.say("moves", { moves });
      if (steps.push(cell) === 2) this.announce(this.#message);
      // A listener may restart the game.
      const finish = game.isWon && { moves, shortest: game.shortest, ...game.outcome };
      this.#host.emit("move", { cell: game.maze.grid.placeOf(cell), moves });
      if (finish) this.#host.emit("complete", finish);
      if (game.moves !== moves) return;
    }
  }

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

  /** An arrow steers, a digit takes the side of that number, and Backspace goes back. */
  readonly onKey = (event: KeyboardEvent): void => {
    const { game } = this;
    const { key } = event;
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (key in ARROWS) this.steer(ARROWS[key], event.shiftKey);
    else if (/^[1-8]$/.test(key)) this.move(Number(key) - 1);
    else if (key !== "Backspace") return;
    else if (game.sideBack >= 0) this.move(game.sideBack);
    else this.announce(() => this.#host.say("atStart"));
    event.preventDefault();
  };

  readonly onPointer = (event: PointerEvent): void => this.#gestures.handle(event);

  /** `touchstart` fires after `pointerdown`. A touch scrolls the page unless it is a drag or a swipe. */
  readonly onTouch = (event: TouchEvent): void => {
    if (this.#gestures.holdsPointer) event.preventDefault();
  };

  renderPad(): TemplateResult {
    return this.#pad.render(this.#host.say, this.move);
  }
}
