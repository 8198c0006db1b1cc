import { checkCeiling, type Spell, tooLarge } from "../../errors.ts";
import { callback, passing } from "../../options/kinds.ts";
import { type Given, type OptionSet, readOptions } from "../../options/read.ts";
import { type Answer, toAnswer } from "../../search/answer.ts";
import { estimateWith, nameOf, orFunction } from "../../search/custom-heuristic.ts";
import { type OnExpand, observerFor } from "../../search/observer.ts";
import { traceOption } from "../../search/options.ts";
import { withWarning } from "../../search/problem/overestimate.ts";
import { type Traced, type TraceEvent, Tracer } from "../../search/trace.ts";
import { grouped, list } from "../../words.ts";
import { isSolvable, MOVES, type Move, toBoard } from "../board.ts";
import { GOAL_NAMES, goals } from "../goals.ts";
import type { Heuristic } from "../heuristics/heuristic.ts";
import { type HeuristicName, heuristics } from "../heuristics/index.ts";
import { wholeBoard } from "../heuristics/whole-board.ts";
import { type Puzzle, readStoredPuzzle } from "../puzzle.ts";
import { type Progress, runSearch } from "./run.ts";
import { originalTiles, overestimateAlong, type PuzzleState, statesAlong } from "./states.ts";
import { type AnyStrategy, chooseStrategy, hintFor, puzzleSearchOptions, statesOption } from "./strategy.ts";

/** The most tiles that `states` lists, over all its boards. */
const MOST_LISTED_TILES = 1_000_000;

/** The most tiles in the states of a trace, so that its JSON fits in one string. */
const MOST_TRACED_TILES = 40_000_000;

/** The options that a query or flags can give too. */
export const solveOptions = { ...puzzleSearchOptions, ...statesOption, ...traceOption } satisfies OptionSet;

const libraryOptions = {
  ...solveOptions,
  heuristic: orFunction<number[], HeuristicName>(puzzleSearchOptions.heuristic),
  signal: passing<AbortSignal>((signal) => typeof signal?.throwIfAborted === "function", "an AbortSignal"),
  onProgress: callback<(progress: Progress) => void>(),
  onExpand: callback<OnExpand<number[]>>(),
} satisfies OptionSet;

export type SolvePuzzleOptions = Given<typeof libraryOptions>;

export type PuzzleAnswer = Answer<Move, { states?: PuzzleState[] }> & { heuristic: string } & Traced<number[]>;

/**
 * Finds the moves that bring a puzzle to its goal, within the limits given. A move is named for where the blank goes.
 *
 * @example
 * const answer = await solvePuzzle(generatePuzzle({ size: 4, seed: 42 }), { maxG: 60 });
 * if (answer.status === "solved") console.log(answer.moves);
 */
export async function solvePuzzle(puzzle: Puzzle, options?: SolvePuzzleOptions): Promise<PuzzleAnswer> {
  // A copy, since the caller may change the puzzle while the search pauses.
  const copy = readStoredPuzzle(puzzle);
  const checked = readOptions(libraryOptions, options);
  return searchPuzzle(copy, chooseStrategy(copy, checked), checked);
}

export async function searchPuzzle(
  puzzle: Puzzle,
  strategy: AnyStrategy,
  {
    states,
    trace,
    signal,
    onProgress,
    onExpand,
  }: Pick<SolvePuzzleOptions, "states" | "trace" | "signal" | "onProgress" | "onExpand">,
): Promise<PuzzleAnswer> {
  const board = toBoard(puzzle);
  checkTraced(trace, board.tiles.length, MOST_TRACED_TILES);
  const events: TraceEvent<number[]>[] = [];
  const traced = trace === undefined ? {} : { trace: events };
  signal?.throwIfAborted();
  if (!isSolvable(board)) {
    const stats = { expanded: 0, maxStored: 0 };
    const method = { search: strategy.search, heuristic: nameOf(strategy.heuristic) };
    return { status: "unsolvable", ...method, limitsHit: [], stats, hint: hintOnGoals(puzzle), ...traced };
  }

  // Pause only if the caller can cancel or watch progress. In a Worker, a pause would let a second search use memory at
  // the same time.
  const shouldPause = Boolean(signal || onProgress);
  if (shouldPause) await pause(signal);
  const chosen = strategy.heuristic;
  const heuristic: Heuristic =
    typeof chosen === "string"
      ? await heuristics[chosen](board)
      : wholeBoard((tiles) => estimateWith(chosen, originalTiles(tiles, puzzle.goal)), true);
  if (shouldPause) await pause(signal);
  if (states && !heuristic.mayOverestimate) checkListed(Math.floor(heuristic.measure(board.tiles)), board.tiles.length);
  const running = runSearch(board, heuristic, strategy, <State>(tilesOf: (state: State) => Uint16Array) => {
    const show = (state: State): number[] => originalTiles(tilesOf(state), puzzle.goal);
    const observer = observerFor(onExpand, show);
    return trace === undefined ? observer : new Tracer(events, trace, show, observer);
  });
  let step = running.next();
  for (; !step.done; step = running.next()) {
    onProgress?.(step.value);
    if (shouldPause) await pause(signal);
  }

  const method = { search: step.value.search, heuristic: step.value.heuristic };
  const answer: PuzzleAnswer = toAnswer(step.value, method, (path) => {
    if (states) checkListed(path.length, board.tiles.length);
    return {
      cost: path.length,
      moves: path.map((move) => MOVES[move]),
      ...(states && { states: statesAlong(board, heuristic, path, puzzle.goal) }),
    };
  });
  if (step.value.status === "solved" && heuristic.mayOverestimate)
    return { ...withWarning(answer, overestimateAlong(board, heuristic, step.value.path, puzzle.goal)), ...traced };
  return { ...answer, ...(answer.status === "out-of-budget" && { hint: hintFor(strategy) }), ...traced };
}

/**
 * The hint for an unsolvable board: the named goals that it can reach, since a file is often meant for another goal.
 */
export function hintOnGoals(puzzle: Puzzle, spell: Spell = String): string {
  const reachable = GOAL_NAMES.filter((name) => isSolvable(toBoard({ ...puzzle, goal: goals[name](puzzle) })));
  if (reachable.length === 0) return "None of the named goals can be reached from it.";
  return `It would be solved with ${list(
    reachable.map((name) => `${spell("goal")} ${name}`),
    "or",
  )}.`;
}

/** Lets the caller's other work run, which may cancel the search. */
async function pause(signal: AbortSignal | undefined): Promise<void> {
  await new Promise<void>((resume) => setTimeout(resume));
  signal?.throwIfAborted();
}

/** Refuses a trace whose states would have more than `mostTiles` tiles in all. */
export function checkTraced(trace: number | undefined, places: number, mostTiles: number): void {
  checkCeiling({ option: "trace" }, trace, Math.floor(mostTiles / places), "for this board");
}

export function checkListed(moves: number, places: number): void {
  const tiles = (moves + 1) * places;
  if (tiles <= MOST_LISTED_TILES) return;
  const fault = `would list at least ${grouped(tiles)} tiles, and the most allowed is ${grouped(MOST_LISTED_TILES)}.`;
  throw tooLarge((spell) => `${spell("states")} ${fault} Leave it out, and use the moves.`, "states", true);
}
