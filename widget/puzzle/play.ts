import { isSolvable, type Move, toBoard } from "../../shared/puzzle/board.ts";
import type { Puzzle } from "../../shared/puzzle/puzzle.ts";
import type { Host } from "../common/host.ts";
import { Session } from "../common/session.ts";
import { Game } from "./game.ts";
import { type PuzzleLabels, sayPosition, saySlid, saySlide } from "./labels.ts";
import type { Position } from "./position.ts";
import type { Search, SearchOptions } from "./search.ts";
import { type Solution, Walk } from "./solution.ts";
import { Solver } from "./solver.ts";

/** An arrow slides a tile its way, so the blank goes the other. */
const KEYS: Record<string, Move> = { ArrowUp: "down", ArrowDown: "up", ArrowLeft: "right", ArrowRight: "left" };

/** What came of the player's last act. It is put into words late, since the labels may change. */
type Notice = "moves" | "blocked" | "outOfLine" | "atGoal" | "stopped" | "hintStopped" | "renewed" | "restarted";

/** A fresh board is plain to see, and its opening words stay on show. */
function isOnlySpoken(notice: Notice | undefined): notice is "renewed" | "restarted" {
  return notice === "renewed" || notice === "restarted";
}

/** A game as the player meets it: the keys, taps and buttons, and what is shown and said of them. */
export class Play {
  readonly game: Game;
  readonly session: Session;
  readonly solver: Solver;
  readonly isSolvable: boolean;
  /** The board shows the goal for now. */
  showsGoal = false;
  solution: Solution | undefined;
  /** How many things the player has done, so that the same words can be said twice. */
  acts = 0;
  readonly #host: Host<PuzzleLabels>;
  /** The moves of the player's last act. */
  #slid: Move[] = [];
  /** A path to the goal. Hints keep to it, since a new one at each move might go round in circles. */
  #plan: Move[] = [];
  #hinting: Search | undefined;
  #marksHint = false;
  #notice: Notice | undefined;
  /** What the score is measured by, once the game has been won. */
  #shortest: number | null | undefined;

  constructor(host: Host<PuzzleLabels>, puzzle: Puzzle, options: SearchOptions) {
    this.#host = host;
    this.game = new Game(puzzle);
    this.solver = new Solver(host, this.game, options);
    this.isSolvable = isSolvable(toBoard(puzzle));
    this.session = new Session(host, this.game);
    // A saved game must be back before a solution is opened from it.
    this.session.hostUpdate();
    if (this.game.isWon) void this.#score();
  }

  get shown(): Position {
    return this.showsGoal ? this.game.goal : (this.solution?.walk?.position ?? this.game.position);
  }

  /** The tile to slide next. */
  get marked(): number | undefined {
    const walk = this.solution?.walk;
    const move = walk ? walk.moves[walk.clock.step] : this.#marksHint && this.#plan[0];
    return move && !this.showsGoal && !walk?.clock.isPlaying ? this.shown.tileFor(move) : undefined;
  }

  /** The search that the player is waiting for, or last heard from. */
  get #search(): Search | undefined {
    return this.solution?.search ?? this.#hinting;
  }

  get isBusy(): boolean {
    return Boolean(this.#search?.task.isPending);
  }

  get hasStoppedSolving(): boolean {
    return this.#notice === "stopped";
  }

  get hasHintFailed(): boolean {
    return Boolean(this.#hinting?.task.error);
  }

  get message(): string | undefined {
    const { say } = this.#host;
    const { position, moves, isWon } = this.game;
    const shortest = this.#shortest;
    if (this.showsGoal) return say("goalShown");
    if (this.#marksHint) return saySlide(say, position, this.#plan[0], "advice");
    if (this.#search) return this.#search.report(say);
    if (isWon && shortest !== undefined)
      return say(shortest === null ? "completeUnproven" : "complete", { moves, shortest });
    const notice = this.#notice ?? (moves > 0 ? "moves" : undefined);
    return notice && !isOnlySpoken(notice) ? say(notice, { moves }) : undefined;
  }

  /** What a player who cannot see needs, beside the message. */
  get spoken(): string {
    const { say } = this.#host;
    const { position } = this.game;
    if (this.solution || this.showsGoal) return "";
    const act = isOnlySpoken(this.#notice) ? say(this.#notice) : saySlid(say, position, this.#slid);
    return `${act} ${sayPosition(say, position)}`;
  }

  /** Other search options solve an open solution again. */
  setOptions(options: SearchOptions): void {
    if (this.solver.setOptions(options) && this.solution) this.solve(true);
  }

  /** Opens the solution, or closes it. */
  solve(isOpen: boolean): void {
    this.tell();
    if (!isOpen) return;
    this.session.assist();
    const search = this.solver.forSolution();
    const solution: Solution = { search };
    this.solution = solution;
    void search.task.ended.then(() => {
      if (solution !== this.solution) return;
      const { answer, heuristic } = search.task.value ?? {};
      if (answer?.moves && heuristic) {
        solution.walk = new Walk(this.#host, search.from, answer.moves, heuristic, () => this.#showGoal(false));
      }
      this.#host.requestUpdate();
    });
  }

  /** Goes back to the player's own board, with a notice or without. A search that is running ends. */
  tell(notice?: Notice): void {
    this.#search?.task.cancel();
    this.solution?.walk?.clock.cancel();
    this.solution = this.#hinting = undefined;
    this.showsGoal = this.#marksHint = false;
    this.#slid = [];
    this.#notice = notice;
    this.#repeat();
  }

  /** Ends all that runs, when another game takes its place. */
  end(): void {
    this.tell();
    this.solver.cancel();
    this.session.end();
  }

  readonly toggleSolution = (): void => {
    this.solve(!this.solution);
    if (this.solution) this.#host.emit("solve", {});
  };

  readonly toggleGoal = (): void => {
    const { showsGoal, solution } = this;
    solution?.walk?.clock.stopAt(solution.walk.clock.step);
    this.#showGoal(!showsGoal);
  };

  readonly stop = (): void => this.tell(this.solution ? "stopped" : "hintStopped");

  readonly restart = (): void => {
    this.game.restart();
    this.session.keepTime();
    this.#plan = [];
    this.tell("restarted");
    this.#host.emit("restart", {});
  };

  readonly hint = (): void => {
    if (this.#hinting?.task.isPending || this.#isWalkedThrough) return void this.#repeat();
    this.#takeOver();
    if (this.game.position.isGoal) return void this.tell("atGoal");
    this.tell();
    this.session.assist();
    this.#marksHint = this.#plan.length > 0;
    if (!this.#marksHint) void this.#findPlan();
    this.#host.emit("hint", {});
  };

  readonly onKey = (event: KeyboardEvent): void => {
    const move = KEYS[event.key];
    // The solution's slider has its own use for the arrows.
    if (!move || event.ctrlKey || event.altKey || event.metaKey || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    this.#attempt(this.shown.allows([move]) ? [move] : [], "blocked");
  };

  readonly onTap = ({ target }: Event): void => {
    const tile = (target as Element).closest("g")?.dataset.tile;
    if (tile) this.#attempt(this.shown.movesTo(Number(tile)), "outOfLine");
  };

  /** The solution has been followed to its end, which leaves the player nothing to take over. */
  get #isWalkedThrough(): boolean {
    return Boolean(this.solution?.walk?.position.isGoal);
  }

  async #findPlan(): Promise<void> {
    const search = this.solver.forHint();
    this.#hinting = search;
    await search.task.ended;
    const moves = search.task.value?.answer.moves;
    if (search !== this.#hinting || !moves) return;
    this.#plan = moves;
    this.#marksHint = true;
    this.#host.requestUpdate();
  }

  #attempt(moves: Move[], refusal: Notice): void {
    if (this.showsGoal) this.#showGoal(false);
    else if (this.game.isWon || this.#isWalkedThrough) this.#repeat();
    else if (moves.length > 0) this.#slide(moves);
    else if (this.solution || this.isBusy) this.#repeat();
    else this.tell(refusal);
  }

  #slide(moves: Move[]): void {
    const { game } = this;
    this.#takeOver();
    this.tell("moves");
    for (const move of moves) {
      game.make([move]);
      this.session.keepTime();
      this.#plan = this.#plan[0] === move ? this.#plan.slice(1) : [];
      this.#slid.push(move);
      this.#host.emit("move", { move, tiles: [...game.position.tiles], moves: game.moves });
      if (game.isWon) return void this.#finish();
    }
  }

  async #finish(): Promise<void> {
    const { moves } = this.game;
    const { outcome } = this.session;
    this.#host.emit("complete", { moves, shortest: await this.#score(), ...outcome });
  }

  async #score(): Promise<number | null> {
    this.#shortest = await this.solver.shortest();
    this.#host.requestUpdate();
    return this.#shortest;
  }

  /** The player goes on from the step of the solution that is on show. The steps taken count as moves. */
  #takeOver(): void {
    const walk = this.solution?.walk;
    if (!walk || this.game.isWon) return;
    this.game.make(walk.moves.slice(0, walk.clock.step));
    this.#plan = walk.moves.slice(walk.clock.step);
  }

  #showGoal(showsGoal: boolean): void {
    this.showsGoal = showsGoal;
    this.#host.requestUpdate();
  }

  /** Has the status said again, even if it is the same. */
  #repeat(): void {
    this.acts++;
    this.#host.requestUpdate();
  }
}
