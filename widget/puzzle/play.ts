import { readOptions } from "../../shared/options/read.ts";
import { isSolvable, type Move, toBoard } from "../../shared/puzzle/board.ts";
import type { Puzzle } from "../../shared/puzzle/puzzle.ts";
import { puzzleSearchOptions } from "../../shared/puzzle/strategy.ts";
import type { Host } from "../common/host.ts";
import { differ } from "../common/options-element.ts";
import type { PuzzleLabels } from "./labels.ts";
import { sayPosition, saySlid, saySlide } from "./labels.ts";
import { Position } from "./position.ts";
import { proveShortest, Search, type SearchOptions } from "./search.ts";
import { type Solution, Walk } from "./solution.ts";

/** An arrow slides a tile its way, so the blank goes the other. */
const KEYS: Record<string, Move> = { ArrowUp: "down", ArrowDown: "up", ArrowLeft: "right", ArrowRight: "left" };

/** Hints ignore the search options. */
const HINT_SEARCH = readOptions(puzzleSearchOptions);

/** A game as the player meets it: the keys, taps and buttons, and what is shown and said of them. */
export class Play {
  readonly goal: Position;
  readonly isSolvable: boolean;
  /** The board shows the goal for now. */
  showsGoal = false;
  solution: Solution | undefined;
  readonly #host: Host<PuzzleLabels>;
  readonly #start: Position;
  #options: SearchOptions;
  #startSearch: Search | undefined;
  #position: Position;
  #moves = 0;
  /** The moves of the player's last act. */
  #slid: Move[] = [];
  /** A path to the goal. Hints keep to it, since a new one at each move might go round in circles. */
  #plan: Move[] = [];
  #hinting: Search | undefined;
  #marksHint = false;
  /** The proven optimum from the start, if a search has come by it. */
  #shortest: number | undefined;
  /** What came of the player's last act. It is put into words late, since the labels may change. */
  #message: (() => string) | undefined;

  constructor(host: Host<PuzzleLabels>, puzzle: Puzzle, options: SearchOptions) {
    this.#host = host;
    this.#options = options;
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
    return Boolean(this.#search?.task.isPending);
  }

  get message(): string | undefined {
    const { say } = this.#host;
    if (this.showsGoal) return say("goalShown");
    if (this.#marksHint) return saySlide(say, this.#position, this.#plan[0], "advice");
    return this.#search?.report(say) ?? this.#message?.();
  }

  /** What a player who cannot see needs, beside the message. */
  get spoken(): string {
    const { say } = this.#host;
    if (this.solution || this.showsGoal) return "";
    return `${saySlid(say, this.#position, this.#slid)} ${sayPosition(say, this.#position)}`;
  }

  get #isWon(): boolean {
    return this.#moves > 0 && this.#position.isGoal;
  }

  /** Other search options solve an open solution again. */
  setOptions(options: SearchOptions): void {
    if (!differ(puzzleSearchOptions, options, this.#options)) return;
    this.#options = options;
    this.#startSearch?.task.cancel();
    this.#startSearch = undefined;
    if (this.solution) this.solve(true);
  }

  /** The search from the start under the search options, which Solve and the page share. A failed one is tried again. */
  searchFromStart(): Search {
    const known = this.#startSearch;
    if (known?.task.isPending || known?.task.value) return known;
    this.#startSearch = this.#begin(this.#start, this.#options);
    return this.#startSearch;
  }

  /** Opens the solution from the board as it lies, or from the start once the game is won. Or closes it. */
  solve(isOpen: boolean): void {
    this.#clear();
    if (!isOpen) return;
    const isAtStart = this.#isWon || this.#position === this.#start;
    const search = isAtStart ? this.searchFromStart() : this.#begin(this.#position, this.#options);
    const solution: Solution = { search };
    this.solution = solution;
    void search.task.ended.then(() => {
      if (solution !== this.solution) return;
      const { answer, heuristic } = search.task.value ?? {};
      if (answer?.moves && heuristic) {
        solution.walk = new Walk(this.#host, search.from, answer.moves, heuristic, () => this.#showGoal(false));
      } else if (!answer && !search.task.error) {
        // The page has stopped it.
        this.#clear();
      }
      this.#host.requestUpdate();
    });
  }

  /** Ends all that runs, when another game takes its place. */
  cancel(): void {
    this.#clear();
    this.#startSearch?.task.cancel();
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
    if (this.#hinting?.task.isPending) return;
    this.#takeOver();
    const from = this.#position;
    this.#tell(() => this.#host.say("atGoal"));
    if (from.isGoal) return;
    this.#marksHint = this.#plan.length > 0;
    if (this.#marksHint) return;
    const search = this.#begin(from, HINT_SEARCH);
    this.#hinting = search;
    void search.task.ended.then(() => {
      const moves = search.task.value?.answer.moves;
      if (search !== this.#hinting || !moves) return;
      this.#plan = moves;
      this.#marksHint = true;
      this.#host.requestUpdate();
    });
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

  #attempt(moves: Move[], refusal: "blocked" | "outOfLine"): void {
    if (this.showsGoal) this.#showGoal(false);
    else if (this.#isWon || (this.solution && this.shown.isGoal)) return;
    else if (moves.length > 0) this.#slide(moves);
    else if (!this.solution && !this.isBusy) this.#tell(() => this.#host.say(refusal));
  }

  #slide(moves: Move[]): void {
    const { say } = this.#host;
    this.#takeOver();
    this.#tell(() => say("moves", { moves: this.#moves }));
    for (const move of moves) {
      this.#position = this.#position.after([move]);
      this.#plan = this.#plan[0] === move ? this.#plan.slice(1) : [];
      this.#slid.push(move);
      this.#host.emit("move", { move, tiles: [...this.#position.tiles], moves: ++this.#moves });
      if (this.#isWon) return void this.#finish(this.#moves);
    }
  }

  async #finish(moves: number): Promise<void> {
    const { say } = this.#host;
    const finish = { moves, shortest: this.#shortest ?? (await proveShortest(this.#start.asPuzzle)) };
    this.#message = () => say(finish.shortest === null ? "completeUnproven" : "complete", finish);
    this.#host.requestUpdate();
    this.#host.emit("complete", { ...finish });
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
    this.#host.requestUpdate();
  }

  #begin(from: Position, options: SearchOptions): Search {
    const search = new Search(this.#host, from, options);
    void search.task.ended.then(() => {
      const answer = search.task.value?.answer;
      if (answer?.optimal && from === this.#start) this.#shortest = answer.length;
    });
    return search;
  }

  /** Replaces the message, or clears it. */
  #tell(message?: () => string): void {
    this.#clear();
    this.#message = message;
  }

  /** Ends any search that only the player waits for, and goes back to the player's own board. */
  #clear(): void {
    if (this.#search?.followers.size === 0) this.#search.task.cancel();
    this.solution?.walk?.clock.cancel();
    this.solution = this.#hinting = undefined;
    this.showsGoal = this.#marksHint = false;
    this.#slid = [];
    this.#host.requestUpdate();
  }
}
