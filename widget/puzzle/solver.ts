import { readOptions } from "../../shared/options/read.ts";
import { puzzleSearchOptions } from "../../shared/puzzle/solving/strategy.ts";
import type { Host } from "../common/host.ts";
import { differ } from "../common/options-element.ts";
import type { Game } from "./game.ts";
import type { Position } from "./position.ts";
import { proveShortest, Search, type SearchOptions } from "./search.ts";

/** Hints ignore the search options. */
const HINT_SEARCH = readOptions(puzzleSearchOptions);

/** Begins the searches of one game, and keeps what they have found out about its start. */
export class Solver {
  readonly #host: Host;
  readonly #game: Game;
  #options: SearchOptions;
  #fromStart: Search | undefined;
  /** The proven optimum from the start, if a search has come by it. */
  #shortest: number | undefined;

  constructor(host: Host, game: Game, options: SearchOptions) {
    this.#host = host;
    this.#game = game;
    this.#options = options;
  }

  /** Returns whether they are other options, whose answer is yet to be found. */
  setOptions(options: SearchOptions): boolean {
    if (!differ(puzzleSearchOptions, options, this.#options)) return false;
    this.#options = options;
    this.cancel();
    return true;
  }

  /** From the board as it lies, or from the start once the game is won. */
  forSolution(): Search {
    const { isWon, path, position } = this.#game;
    return isWon || path === "" ? this.#searchFromStart() : this.#begin(position, this.#options);
  }

  forHint(): Search {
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

  /** It is kept, so that opening the solution again does not search again. One that failed or was stopped is begun again. */
  #searchFromStart(): Search {
    const known = this.#fromStart;
    if (known?.task.isPending || known?.task.value) return known;
    this.#fromStart = this.#begin(this.#game.start, this.#options);
    return this.#fromStart;
  }

  #begin(from: Position, options: SearchOptions): Search {
    const search = new Search(this.#host, from, options);
    void search.task.ended.then(() => {
      const answer = search.task.value?.answer;
      if (answer?.optimal && from === this.#game.start) this.#shortest = answer.length;
    });
    return search;
  }
}
