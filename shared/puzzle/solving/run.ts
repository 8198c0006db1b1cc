import type { Outcome, SearchStats } from "../../search/answer.ts";
import { nameOf } from "../../search/custom-heuristic.ts";
import { eitherHit, Limits } from "../../search/limits.ts";
import type { Observer } from "../../search/observer.ts";
import type { Search } from "../../search/search.ts";
import { searchSpace } from "../../search/space-search.ts";
import { solveByBeam } from "../beam/index.ts";
import type { Board } from "../board.ts";
import type { Heuristic } from "../heuristics/heuristic.ts";
import { PuzzleIdaStar } from "./idastar.ts";
import { PuzzleSpace } from "./state-space.ts";
import { play } from "./states.ts";
import type { AnyStrategy } from "./strategy.ts";

/** How far a search has come. */
export interface Progress extends SearchStats {
  /** The search that is running. */
  search: string;
}

type Result = Outcome<number[]> & { search: string; heuristic: string };

/** Makes the observer of a search, if it has one. `tilesOf` gives the board of one of that search's states. */
export type Watch = <State>(tilesOf: (state: State) => Uint16Array) => Observer<State> | undefined;

/** Searches a solvable board, yielding every few milliseconds. The beam fallback is not watched. */
export function* runSearch(
  board: Board,
  heuristic: Heuristic,
  strategy: AnyStrategy,
  watch: Watch,
): Generator<Progress, Result> {
  const { outcome, lowerBound } = yield* runChosenSearch(board, heuristic, strategy, watch);
  if (outcome.status !== "out-of-budget" || !strategy.fallsBack) {
    return { ...outcome, search: strategy.search, heuristic: nameOf(strategy.heuristic) };
  }

  const { stats } = outcome;
  const beam = solveByBeam(board, stats);
  let step = beam.next();
  for (; !step.done; step = beam.next()) yield { search: "beam", ...stats };
  const path = step.value;

  const limits = new Limits(strategy);
  play(board, heuristic, path, (_, g, h) => limits.admit(g, h));
  const report = {
    search: "beam",
    heuristic: "beam-score",
    limitsHit: eitherHit(outcome.limitsHit, limits.hit),
    stats,
  };
  if (limits.hit.length > 0) return { status: "out-of-budget", ...report };
  return { status: "solved", path, optimal: path.length === lowerBound, ...report };
}

/** Runs the search that the strategy names. `lowerBound` is a proven minimum for the length of any solution. */
function* runChosenSearch(
  board: Board,
  heuristic: Heuristic,
  strategy: AnyStrategy,
  watch: Watch,
): Generator<Progress, { outcome: Outcome<number[]>; lowerBound: number }> {
  const { search, weight, maxH } = strategy;
  const estimate = heuristic.measure(board.tiles);
  if (search === "idastar") {
    const idaStar = new PuzzleIdaStar(
      board,
      heuristic,
      strategy,
      watch((tiles) => tiles),
    );
    const outcome = yield* inSlices(idaStar, strategy);
    return { outcome, lowerBound: weight === 1 && maxH === undefined ? idaStar.bound : estimate };
  }
  const space = new PuzzleSpace(board, heuristic);
  const observer = watch((state: number) => space.tilesOf(state));
  const running = searchSpace(space, { ...strategy, search }, undefined, observer);
  const outcome = yield* inSlices(running, strategy, () => space.size);
  return {
    outcome:
      outcome.status === "solved"
        ? { ...outcome, path: space.movesAlong(outcome.path.states) }
        : { ...outcome, partial: undefined },
    lowerBound: estimate,
  };
}

function* inSlices<Path>(
  running: Search<Path>,
  { search, slice, mostStored }: AnyStrategy,
  stored = (): number => running.stats.maxStored,
): Generator<Progress, Outcome<Path>> {
  while (stored() < mostStored) {
    const outcome = running.advance(slice);
    if (outcome) return outcome;
    yield { search, ...running.stats };
  }
  return running.giveUp();
}
