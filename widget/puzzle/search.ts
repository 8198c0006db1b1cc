import type { Progress } from "../../shared/puzzle/run.ts";
import { type PuzzleAnswer, type SolvePuzzleOptions, solvePuzzle } from "../../shared/puzzle/solve.ts";
import { answerValues } from "../common/labels.ts";
import type { Position } from "./position.ts";
import type { SayPuzzle } from "./words.ts";

export interface Listener {
  /** There is something new to show. */
  update(): void;
  solved(answer: PuzzleAnswer & { status: "solved" }): Promise<void> | void;
}

/** A search that runs in slices between the page's other work, for as long as it is on show. */
export class Search {
  /** The states searched so far. */
  expanded = 0;
  readonly #from: Position;
  readonly #options: SolvePuzzleOptions;
  readonly #listener: Listener;
  #outcome: PuzzleAnswer | Error | undefined;
  #running: AbortController | undefined;

  constructor(from: Position, options: SolvePuzzleOptions, listener: Listener) {
    this.#from = from;
    this.#options = options;
    this.#listener = listener;
  }

  get isPending(): boolean {
    return !this.#outcome;
  }

  get hasFailed(): boolean {
    return this.#outcome instanceof Error;
  }

  /** After `suspend` it begins again. */
  async run(): Promise<void> {
    if (this.#outcome || this.#running) return;
    this.#running = new AbortController();
    const { signal } = this.#running;
    const onProgress = ({ expanded }: Progress): void => {
      this.expanded = expanded;
      this.#listener.update();
    };
    const solving = solvePuzzle(this.#from.asPuzzle, { ...this.#options, signal, onProgress });
    const outcome = await solving.catch((error: Error) => error);
    if (signal.aborted) return;
    if (!(outcome instanceof Error) && outcome.status === "solved") await this.#listener.solved(outcome);
    this.#outcome = outcome;
    this.#listener.update();
  }

  suspend(): void {
    this.#running?.abort();
    this.#running = undefined;
  }

  report(say: SayPuzzle): string {
    const outcome = this.#outcome;
    if (!outcome) return say("solving");
    if (outcome instanceof Error) {
      return outcome.name === "TableError" ? say("noTables") : say("failed", { reason: outcome.message });
    }
    const label = outcome.optimal === false ? "solvedUnproven" : outcome.status;
    return say(label, answerValues(outcome, this.#options));
  }
}
