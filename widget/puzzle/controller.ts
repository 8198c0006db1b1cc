import { isSolvable, type Move, toBoard } from "../../shared/puzzle/board.ts";
import type { Puzzle } from "../../shared/puzzle/puzzle.ts";
import type { Host } from "../common/host.ts";
import type { Result } from "../common/result.ts";
import type { Arrangement } from "./arrangement.ts";
import { PuzzleGame } from "./game.ts";
import { type PuzzleLabels, sayPosition, saySlid, saySlide } from "./labels.ts";
import { SLIDES } from "./layout.ts";
import { nudge, TilePointer } from "./pointer.ts";
import type { PuzzleSearchSettings, SearchTask } from "./search.ts";
import { GameSolver } from "./search.ts";
import { type OpenSolution, SolutionStepper } from "./solution.ts";

/** An arrow key slides a tile in its direction, so the blank moves the opposite way. */
const KEYS: Record<string, Move> = { ArrowUp: "down", ArrowDown: "up", ArrowLeft: "right", ArrowRight: "left" };

/** The label for the result of the player's last action. */
type Notice = "moves" | "blocked" | "outOfLine" | "atGoal" | "stopped" | "hintStopped" | "renewed" | "restarted";

/** These go to screen readers only. Other players see the new board, and keep the help text. */
function isOnlySpoken(notice: Notice | undefined): notice is "renewed" | "restarted" {
  return notice === "renewed" || notice === "restarted";
}

/** Turns keys, taps and buttons into moves, hints and solutions, and decides which board and message are shown. */
export class PuzzleController {
  readonly game: PuzzleGame;
  readonly solver: GameSolver;
  readonly isSolvable: boolean;
  readonly pointer = new TilePointer(this);
  /** The board shows the goal in place of the game. */
  showsGoal = false;
  solution: OpenSolution | undefined;
  /** Counts the messages, so that a screen reader also announces one that repeats. */
  announcements = 0;
  readonly #host: Host<PuzzleLabels>;
  /** The moves of the player's last action. */
  #slid: Move[] = [];
  /** The moves that hints follow. A new search after each move could lead in circles. */
  #plan: Move[] = [];
  #hintSearch: SearchTask | undefined;
  #showsHint = false;
  #notice: Notice | undefined;
  /** The fewest moves from the start: null if not proven, and undefined until the game is won. */
  #shortest: number | null | undefined;

  constructor(host: Host<PuzzleLabels>, puzzle: Puzzle, options: PuzzleSearchSettings) {
    this.#host = host;
    this.game = new PuzzleGame(host, puzzle);
    this.solver = new GameSolver(host, this.game, options);
    this.isSolvable = isSolvable(toBoard(puzzle));
    // Resume now, so that a solution opened in this update starts from the saved position.
    this.game.resumeSaved();
    if (this.game.isWon) void this.#score();
  }

  get shown(): Arrangement {
    return this.showsGoal ? this.game.goal : (this.solution?.stepper?.position ?? this.game.position);
  }

  /** Once the game is won, and while nothing else is on show. */
  get result(): Result | undefined {
    const { game } = this;
    if (!game.isWon || this.#shortest === undefined || this.showsGoal || this.solution) return undefined;
    return { moves: game.moves, shortest: this.#shortest, ...game.outcome };
  }

  /** The tile to slide next. */
  get hintedTile(): number | undefined {
    const stepper = this.solution?.stepper;
    const move = stepper ? stepper.moves[stepper.clock.step] : this.#showsHint && this.#plan[0];
    return move && !this.showsGoal && !stepper?.clock.isPlaying ? this.shown.tileFor(move) : undefined;
  }

  /** The search for the open solution or the latest hint. */
  get #search(): SearchTask | undefined {
    return this.solution?.search ?? this.#hintSearch;
  }

  get isBusy(): boolean {
    return Boolean(this.#search?.task.isPending);
  }

  get hasStoppedSolving(): boolean {
    return this.#notice === "stopped";
  }

  get hasHintFailed(): boolean {
    return Boolean(this.#hintSearch?.task.error);
  }

  get message(): string | undefined {
    const { say } = this.#host;
    const { position, moves, isWon } = this.game;
    const shortest = this.#shortest;
    if (this.showsGoal) return say("goalShown");
    if (this.#showsHint) return saySlide(say, position, this.#plan[0], "advice");
    if (this.#search) return this.#search.report(say);
    if (isWon && shortest !== undefined)
      return say(shortest === null ? "completeUnproven" : "complete", { moves, shortest });
    const notice = this.#notice ?? (moves > 0 ? "moves" : undefined);
    return notice && !isOnlySpoken(notice) ? say(notice, { moves }) : undefined;
  }

  /** Extra text for screen readers. */
  get spoken(): string {
    const { say } = this.#host;
    const { position } = this.game;
    if (this.solution || this.showsGoal) return "";
    const act = isOnlySpoken(this.#notice) ? say(this.#notice) : saySlid(say, position, this.#slid);
    return `${act} ${sayPosition(say, position)}`;
  }

  /** If the options have changed, an open solution is searched again. */
  setOptions(options: PuzzleSearchSettings): void {
    if (this.solver.setOptions(options) && this.solution) this.solve(true);
  }

  /** Opens the solution, or closes it. */
  solve(isOpen: boolean): void {
    this.returnToGame();
    if (!isOpen) return;
    this.game.markAssisted();
    const search = this.solver.forSolution();
    const solution: OpenSolution = { search };
    this.solution = solution;
    void search.task.ended.then(() => {
      if (solution !== this.solution) return;
      const { answer, heuristic } = search.task.value ?? {};
      if (answer?.moves && heuristic) {
        solution.stepper = new SolutionStepper(this.#host, search.from, answer.moves, heuristic, () =>
          this.#showGoal(false),
        );
      }
      this.#host.requestUpdate();
    });
  }

  /** Closes any solution, hint or goal view, cancels its search, and shows the notice. */
  returnToGame(notice?: Notice): void {
    this.#search?.task.cancel();
    this.solution?.stepper?.clock.cancel();
    this.solution = this.#hintSearch = undefined;
    this.showsGoal = this.#showsHint = false;
    this.#slid = [];
    this.#notice = notice;
    this.#announceAgain();
  }

  /** Call this when another game replaces this one. */
  end(): void {
    this.returnToGame();
    this.solver.cancel();
    this.game.end();
  }

  readonly toggleSolution = (): void => {
    this.solve(!this.solution);
    if (this.solution) this.#host.emit("solve", {});
  };

  readonly toggleGoal = (): void => {
    const { showsGoal, solution } = this;
    solution?.stepper?.clock.stopAt(solution.stepper.clock.step);
    this.#showGoal(!showsGoal);
  };

  readonly stop = (): void => this.returnToGame(this.solution ? "stopped" : "hintStopped");

  readonly restart = (): void => {
    this.game.restart();
    this.#plan = [];
    this.returnToGame("restarted");
    this.#host.emit("restart", {});
  };

  readonly hint = (): void => {
    if (this.#hintSearch?.task.isPending || this.#isSolutionFinished) return void this.#announceAgain();
    this.#continueFromSolution();
    if (this.game.position.isGoal) return void this.returnToGame("atGoal");
    this.returnToGame();
    this.game.markAssisted();
    this.#showsHint = this.#plan.length > 0;
    if (!this.#showsHint) void this.#findPlan();
    this.#host.emit("hint", {});
  };

  readonly onKey = (event: KeyboardEvent): void => {
    const move = KEYS[event.key];
    // The solution's slider has its own use for the arrows.
    if (!move || event.ctrlKey || event.altKey || event.metaKey || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    if (this.#attempt(this.shown.allows([move]) ? [move] : [], "blocked")) return;
    const root = (event.currentTarget as Element).getRootNode() as ShadowRoot;
    nudge(root.querySelector("[part=board] > svg"), SLIDES[move]);
  };

  slideTile(tile: number): boolean {
    return this.#attempt(this.shown.movesTo(tile), "outOfLine");
  }

  get canSlide(): boolean {
    return !this.showsGoal && !this.game.isWon && !this.#isSolutionFinished;
  }

  /** The open solution is at its last step, so there is no move left to make. */
  get #isSolutionFinished(): boolean {
    return Boolean(this.solution?.stepper?.position.isGoal);
  }

  async #findPlan(): Promise<void> {
    const search = this.solver.forHint();
    this.#hintSearch = search;
    await search.task.ended;
    const moves = search.task.value?.answer.moves;
    if (search !== this.#hintSearch || !moves) return;
    this.#plan = moves;
    this.#showsHint = true;
    this.#host.requestUpdate();
  }

  /** Returns false for a bump: the game is on, and there are no such moves. */
  #attempt(moves: Move[], refusal: Notice): boolean {
    const { canSlide } = this;
    if (this.showsGoal) this.#showGoal(false);
    else if (!canSlide) this.#announceAgain();
    else if (moves.length > 0) this.#slide(moves);
    else if (this.solution || this.isBusy) this.#announceAgain();
    else this.returnToGame(refusal);
    return !canSlide || moves.length > 0;
  }

  #slide(moves: Move[]): void {
    const { game } = this;
    this.#continueFromSolution();
    this.returnToGame("moves");
    for (const move of moves) {
      game.move([move]);
      this.#plan = this.#plan[0] === move ? this.#plan.slice(1) : [];
      this.#slid.push(move);
      this.#host.emit("move", { move, tiles: [...game.position.tiles], moves: game.moves });
      if (game.isWon) return void this.#finish();
    }
  }

  async #finish(): Promise<void> {
    const { moves, outcome } = this.game;
    this.#host.emit("complete", { moves, shortest: await this.#score(), ...outcome });
  }

  async #score(): Promise<number | null> {
    this.#shortest = await this.solver.shortest();
    this.#host.requestUpdate();
    return this.#shortest;
  }

  /** Continues the game from the solution's current step. The steps so far count as moves. */
  #continueFromSolution(): void {
    const stepper = this.solution?.stepper;
    if (!stepper || this.game.isWon) return;
    this.game.move(stepper.moves.slice(0, stepper.clock.step));
    this.#plan = stepper.moves.slice(stepper.clock.step);
  }

  #showGoal(showsGoal: boolean): void {
    this.showsGoal = showsGoal;
    this.#host.requestUpdate();
  }

  /** Makes screen readers announce the status again, even if it is unchanged. */
  #announceAgain(): void {
    this.announcements++;
    this.#host.requestUpdate();
  }
}
