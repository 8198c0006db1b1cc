import { type Checked, readOptions } from "../../shared/options/read.ts";
import { MOVES, toBoard } from "../../shared/puzzle/board.ts";
import type { Heuristic } from "../../shared/puzzle/heuristics/heuristic.ts";
import { heuristics } from "../../shared/puzzle/heuristics/index.ts";
import type { Puzzle } from "../../shared/puzzle/puzzle.ts";
import type { Progress } from "../../shared/puzzle/solving/run.ts";
import { checkListed, type PuzzleAnswer, searchPuzzle, solvePuzzle } from "../../shared/puzzle/solving/solve.ts";
import { statesAlong } from "../../shared/puzzle/solving/states.ts";
import { chooseStrategy, puzzleSearchOptions } from "../../shared/puzzle/solving/strategy.ts";
import { type Host, HostTask } from "../common/host.ts";
import { answerValues } from "../common/labels.ts";
import { optionsDiffer } from "../common/options-element.ts";
import type { Arrangement } from "./arrangement.ts";
import type { PuzzleGame } from "./game.ts";
import { type SayPuzzle, sayVerdict } from "./labels.ts";

export type PuzzleSearchSettings = Checked<typeof puzzleSearchOptions>;

interface SearchResult {
  answer: PuzzleAnswer;
  /** Gives the h of each step. Set only if the puzzle was solved. */
  heuristic?: Heuristic;
}

/** A search that runs in slices, so that the page stays responsive, and only while its element is active. */
export class SearchTask {
  readonly from: Arrangement;
  readonly task: HostTask<SearchResult>;
  /** The states searched so far. */
  expanded = 0;
  readonly #host: Host;
  readonly #options: PuzzleSearchSettings;

  constructor(host: Host, from: Arrangement, options: PuzzleSearchSettings) {
    this.from = from;
    this.#host = host;
    this.#options = options;
    this.task = new HostTask(
      host,
      (signal) => this.#run(signal),
      () => host.isActive,
    );
  }

  /** A copy of the answer, once there is one. With `states`, it lists every board. */
  answer(states: boolean): PuzzleAnswer | undefined {
    const answer = structuredClone(this.task.value?.answer);
    const heuristic = this.task.value?.heuristic;
    if (!states || !heuristic || answer?.status !== "solved") return answer;
    const puzzle = this.from.asPuzzle;
    checkListed(answer.length, puzzle.tiles.length);
    const path = answer.moves.map((move) => MOVES.indexOf(move));
    return { ...answer, states: statesAlong(toBoard(puzzle), heuristic, path, puzzle.goal) };
  }

  report(say: SayPuzzle): string {
    const { value, error } = this.task;
    if (error instanceof Error) {
      return error.name === "TableError" ? say("noTables") : say("failed", { reason: error.message });
    }
    if (!value) return say("solving");
    const { answer } = value;
    const label = answer.optimal === false ? "solvedUnproven" : answer.status;
    const verdict = sayVerdict(say, this.from, label, answerValues(say, answer, this.#options));
    if (answer.search !== "beam") return verdict;
    return `${verdict} ${say("fellBack", { expanded: chooseStrategy(this.from.puzzle, this.#options).maxExpanded })}`;
  }

  async #run(signal: AbortSignal): Promise<SearchResult> {
    const puzzle = this.from.asPuzzle;
    const onProgress = (progress: Progress): void => {
      this.expanded = progress.expanded;
      this.#host.requestUpdate();
    };
    const strategy = chooseStrategy(puzzle, this.#options);
    const answer = await searchPuzzle(puzzle, strategy, { signal, onProgress });
    if (answer.status !== "solved") return { answer };
    return { answer, heuristic: await heuristics[strategy.heuristic](toBoard(puzzle)) };
  }
}

/** The budget for a search too quick to notice, in states times the board's longest side. */
const BRIEF_WORK = 300_000;

/** The fewest moves that solve a puzzle, if a brief search with no tables can prove it. Up to 3×3 it always can. */
async function proveShortest(puzzle: Puzzle): Promise<number | null> {
  const maxExpanded = Math.floor(BRIEF_WORK / Math.max(puzzle.rows, puzzle.cols));
  const brief = puzzle.tiles.length > 9 && ({ search: "idastar", maxExpanded } as const);
  const { optimal, length } = await solvePuzzle(puzzle, { heuristic: "linear-conflict", ...brief });
  return optimal ? length : null;
}

/** Hints ignore the search options. */
const HINT_SEARCH = readOptions(puzzleSearchOptions);

/** Starts the searches of one game, and caches the results for its starting board. */
export class GameSolver {
  readonly #host: Host;
  readonly #game: PuzzleGame;
  #options: PuzzleSearchSettings;
  #fromStart: SearchTask | undefined;
  /** The fewest moves from the start, if a search has proven that. */
  #shortest: number | undefined;

  constructor(host: Host, game: PuzzleGame, options: PuzzleSearchSettings) {
    this.#host = host;
    this.#game = game;
    this.#options = options;
  }

  /** Returns whether they changed. */
  setOptions(options: PuzzleSearchSettings): boolean {
    if (!optionsDiffer(puzzleSearchOptions, options, this.#options)) return false;
    this.#options = options;
    this.cancel();
    return true;
  }

  /** Searches from the current board, or from the start once the game is won. */
  forSolution(): SearchTask {
    const { isWon, path, position } = this.#game;
    return isWon || path === "" ? this.#searchFromStart() : this.#begin(position, this.#options);
  }

  forHint(): SearchTask {
    const { path, start, position } = this.#game;
    return this.#begin(path === "" ? start : position, HINT_SEARCH);
  }

  async shortest(): Promise<number | null> {
    return this.#shortest ?? proveShortest(this.#game.start.asPuzzle);
  }

  cancel(): void {
    this.#fromStart?.task.cancel();
    this.#fromStart = undefined;
  }

  /** Cached, so that reopening the solution does not search again, unless the search failed or was stopped. */
  #searchFromStart(): SearchTask {
    const known = this.#fromStart;
    if (known?.task.isPending || known?.task.value) return known;
    this.#fromStart = this.#begin(this.#game.start, this.#options);
    return this.#fromStart;
  }

  #begin(from: Arrangement, options: PuzzleSearchSettings): SearchTask {
    const search = new SearchTask(this.#host, from, options);
    void search.task.ended.then(() => {
      const answer = search.task.value?.answer;
      if (answer?.optimal && from === this.#game.start) this.#shortest = answer.length;
    });
    return search;
  }
}
