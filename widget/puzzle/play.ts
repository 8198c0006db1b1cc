import { isSolvable, type Move, toBoard } from "../../shared/puzzle/board.ts";
import type { Puzzle } from "../../shared/puzzle/puzzle.ts";
import type { SolvePuzzleOptions } from "../../shared/puzzle/solve.ts";
import type { Stage } from "../common/widget.ts";
import type { PuzzleLabels } from "./labels.ts";
import { Position } from "./position.ts";
import { Search } from "./search.ts";
import { proveShortest } from "./shortest.ts";
import { Solution } from "./solution.ts";
import { sayPosition, saySlid, saySlide } from "./words.ts";

/** An arrow slides a tile its way, so the blank goes the other. */
const KEYS: Record<string, Move> = { ArrowUp: "down", ArrowDown: "up", ArrowLeft: "right", ArrowRight: "left" };

/** A game as the player meets it: the keys, taps and buttons, and what is shown and said of them. */
export class Play {
  readonly goal: Position;
  readonly isSolvable: boolean;
  /** The board shows the goal for now. */
  showsGoal = false;
  solution: Solution | undefined;
  readonly #stage: Stage<PuzzleLabels>;
  readonly #start: Position;
  #position: Position;
  #moves = 0;
  /** The moves of the player's last act. */
  #slid: Move[] = [];
  /** A way on to the goal. Hints keep to it, since a new one at each move might go round in circles. */
  #plan: Move[] = [];
  #hinting: Search | undefined;
  #marksHint = false;
  /** The proven optimum from the start, if a search has come by it. */
  #shortest: number | undefined;
  /** What came of the player's last act. It is put into words late, since the labels may change. */
  #news: (() => string) | undefined;

  constructor(puzzle: Puzzle, stage: Stage<PuzzleLabels>) {
    this.#stage = stage;
    this.#start = this.#position = new Position(puzzle);
    this.goal = new Position(puzzle, puzzle.goal);
    this.isSolvable = isSolvable(toBoard(puzzle));
  }

  get shown(): Position {
    return this.showsGoal ? this.goal : (this.solution?.walk?.position ?? this.#position);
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
    return Boolean(this.#search?.isPending);
  }

  get news(): string | undefined {
    const { say } = this.#stage;
    if (this.showsGoal) return say("goalShown");
    if (this.#marksHint) return saySlide(say, this.#position, this.#plan[0], "advice");
    return this.#search?.report(say) ?? this.#news?.();
  }

  /** What a player who cannot see needs, beside the news. */
  get spoken(): string {
    const { say } = this.#stage;
    if (this.solution || this.showsGoal) return "";
    return `${saySlid(say, this.#position, this.#slid)} ${sayPosition(say, this.#position)}`;
  }

  get #isWon(): boolean {
    return this.#moves > 0 && this.#position.isGoal;
  }

  run(): void {
    this.solution?.run();
    void this.#hinting?.run();
  }

  suspend(): void {
    this.solution?.suspend();
    this.#hinting?.suspend();
  }

  /** Opens the solution from the board as it lies, or from the start once the game is won. Without options, closes it. */
  solve(options?: SolvePuzzleOptions): void {
    this.#clear();
    if (!options) return;
    const from = this.#isWon ? this.#start : this.#position;
    this.solution = new Solution(from, options, {
      update: this.#stage.update,
      stepped: () => this.#showGoal(false),
      proven: (length) => this.#learn(from, length),
    });
  }

  readonly toggleGoal = (): void => {
    const { showsGoal, solution } = this;
    solution?.walk?.clock.stopAt(solution.walk.clock.step);
    this.#showGoal(!showsGoal);
  };

  readonly restart = (): void => {
    this.#position = this.#start;
    this.#moves = 0;
    this.#plan = [];
    this.#tell();
  };

  readonly hint = (): void => {
    if (this.#hinting?.isPending) return;
    this.#takeOver();
    const from = this.#position;
    this.#tell(() => this.#stage.say("atGoal"));
    if (from.isGoal) return;
    this.#marksHint = this.#plan.length > 0;
    if (this.#marksHint) return;
    const solved = ({ moves, optimal }: { moves: Move[]; optimal: boolean }): void => {
      if (optimal) this.#learn(from, moves.length);
      this.#plan = moves;
      this.#marksHint = true;
    };
    this.#hinting = new Search(from, {}, { update: this.#stage.update, solved });
  };

  readonly onKey = (event: KeyboardEvent): void => {
    const move = KEYS[event.key];
    if (!move || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#attempt(this.shown.legalMoves.includes(move) ? [move] : [], "blocked");
  };

  readonly onTap = ({ target }: Event): void => {
    const tile = (target as Element).closest("g")?.dataset.tile;
    if (tile) this.#attempt(this.shown.movesTo(Number(tile)), "outOfLine");
  };

  #attempt(moves: Move[], excuse: "blocked" | "outOfLine"): void {
    if (this.showsGoal) this.#showGoal(false);
    else if (this.#isWon || (this.solution && this.shown.isGoal)) return;
    else if (moves.length > 0) this.#slide(moves);
    else if (!this.solution && !this.isBusy) this.#tell(() => this.#stage.say(excuse));
  }

  #slide(moves: Move[]): void {
    const { say, emit } = this.#stage;
    this.#takeOver();
    this.#tell(() => say("moves", { moves: this.#moves }));
    for (const move of moves) {
      this.#position = this.#position.after([move]);
      this.#plan = this.#plan[0] === move ? this.#plan.slice(1) : [];
      this.#slid.push(move);
      emit("move", { move, tiles: [...this.#position.tiles], moves: ++this.#moves });
      if (this.#isWon) return void this.#finish(this.#moves);
    }
  }

  async #finish(moves: number): Promise<void> {
    const { say, emit, update } = this.#stage;
    const finish = { moves, shortest: this.#shortest ?? (await proveShortest(this.#start.asPuzzle)) };
    this.#news = () => say(finish.shortest === null ? "completeUnproven" : "complete", finish);
    update();
    emit("complete", { ...finish });
  }

  /** The player goes on from the step of the solution that is on show. The steps taken count as moves. */
  #takeOver(): void {
    const walk = this.solution?.walk;
    if (!walk || this.#isWon) return;
    this.#position = walk.position;
    this.#moves += walk.clock.step;
    this.#plan = walk.moves.slice(walk.clock.step);
  }

  #showGoal(showsGoal: boolean): void {
    this.showsGoal = showsGoal;
    this.#stage.update();
  }

  #learn(from: Position, shortest: number): void {
    if (from === this.#start) this.#shortest = shortest;
  }

  /** Replaces the news, or clears it. */
  #tell(news?: () => string): void {
    this.#clear();
    this.#news = news;
    this.#stage.update();
  }

  /** Ends any search, and goes back to the player's own board. */
  #clear(): void {
    this.suspend();
    this.solution = this.#hinting = undefined;
    this.showsGoal = this.#marksHint = false;
    this.#slid = [];
  }
}
