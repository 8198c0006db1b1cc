import type { Checked } from "../../shared/options/read.ts";
import { MOVES, toBoard } from "../../shared/puzzle/board.ts";
import type { Heuristic } from "../../shared/puzzle/heuristics/heuristic.ts";
import { heuristics } from "../../shared/puzzle/heuristics/index.ts";
import type { Puzzle } from "../../shared/puzzle/puzzle.ts";
import type { Progress } from "../../shared/puzzle/solving/run.ts";
import { checkListed, type PuzzleAnswer, searchPuzzle, solvePuzzle } from "../../shared/puzzle/solving/solve.ts";
import { statesAlong } from "../../shared/puzzle/solving/states.ts";
import { chooseStrategy, type puzzleSearchOptions } from "../../shared/puzzle/solving/strategy.ts";
import { type Host, HostTask } from "../common/host.ts";
import { answerValues } from "../common/labels.ts";
import { type SayPuzzle, sayVerdict } from "./labels.ts";
import type { Position } from "./position.ts";

export type SearchOptions = Checked<typeof puzzleSearchOptions>;

interface Result {
  answer: PuzzleAnswer;
  /** For the h of each step. Only a solution has it. */
  heuristic?: Heuristic;
}

/** A search that runs in slices between the page's other work, while its element is active. */
export class Search {
  readonly from: Position;
  readonly task: HostTask<Result>;
  /** The states searched so far. */
  expanded = 0;
  readonly #host: Host;
  readonly #options: SearchOptions;

  constructor(host: Host, from: Position, options: SearchOptions) {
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

  async #run(signal: AbortSignal): Promise<Result> {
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

/** The budget of a search too short to be noticed, in states times the longest side. */
const BRIEF_WORK = 300_000;

/** The fewest moves that solve a puzzle, if a brief search with no tables can prove it. Up to 3×3 it always can. */
export async function proveShortest(puzzle: Puzzle): Promise<number | null> {
  const maxExpanded = Math.floor(BRIEF_WORK / Math.max(puzzle.rows, puzzle.cols));
  const brief = puzzle.tiles.length > 9 && ({ search: "idastar", maxExpanded } as const);
  const { optimal, length } = await solvePuzzle(puzzle, { heuristic: "linear-conflict", ...brief });
  return optimal ? length : null;
}
