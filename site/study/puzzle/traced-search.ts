import type { Puzzle } from "../../../shared/puzzle/puzzle.ts";
import { type PuzzleAnswer, solvePuzzle } from "../../../shared/puzzle/solving/solve.ts";
import type { Values } from "../../common/values.ts";
import { keyOf, Steps } from "../steps.ts";

/** The tree shows this many events of a search. */
const MOST_EVENTS = 5000;

/** The milliseconds between two updates of the count of expanded states. */
const PROGRESS_INTERVAL = 200;

export interface TracedResult {
  puzzle: Puzzle;
  answer: PuzzleAnswer;
  steps: Steps<number[]>;
  /** Whether the search went on after the last step. */
  isCutShort: boolean;
  /** The key of each board on the way that was found. */
  solution: string[];
}

/** A search of one board, which starts at once. */
export class TracedSearch {
  expanded = 0;
  /** Undefined while the search runs. */
  outcome: TracedResult | Error | "stopped" | undefined;
  readonly #running = new AbortController();

  constructor(puzzle: Puzzle, values: Values, update: () => void) {
    const ticker = setInterval(update, PROGRESS_INTERVAL);
    void this.#run(puzzle, values)
      .catch((error: Error) => (this.#running.signal.aborted ? ("stopped" as const) : error))
      .then((outcome) => {
        clearInterval(ticker);
        this.outcome = outcome;
        update();
      });
  }

  stop(): void {
    this.#running.abort();
  }

  async #run(puzzle: Puzzle, values: Values): Promise<TracedResult> {
    const answer = await solvePuzzle(puzzle, {
      ...values,
      trace: MOST_EVENTS + 1,
      signal: this.#running.signal,
      onProgress: ({ expanded }) => {
        this.expanded = expanded;
      },
    });
    const { trace = [], moves } = answer;
    const isCutShort = trace.length > MOST_EVENTS;
    // The last step of a trace that is cut short may lack some of its boards.
    const end = isCutShort ? trace.findLastIndex(({ event }) => event === "close") : trace.length;
    const steps = new Steps(trace.slice(0, end), { search: answer.search, weight: Number(values.weight ?? 1) });
    return { puzzle, answer, steps, isCutShort, solution: moves ? keysAlong(puzzle, moves.slice(0, steps.last)) : [] };
  }
}

/** The option `states` would do this too, but refuses the very long way that depth-first search may find. */
function keysAlong(puzzle: Puzzle, moves: NonNullable<PuzzleAnswer["moves"]>): string[] {
  const offsets = { up: -puzzle.cols, down: puzzle.cols, left: -1, right: 1 };
  const tiles = [...puzzle.tiles];
  const slide = (move: keyof typeof offsets): string => {
    const blank = tiles.indexOf(0);
    [tiles[blank], tiles[blank + offsets[move]]] = [tiles[blank + offsets[move]], 0];
    return keyOf(tiles);
  };
  return [keyOf(puzzle.tiles), ...moves.map(slide)];
}
