/** What `checkSolution` says of a list of moves. */
export interface Verdict {
  /** Every move is legal. */
  valid: boolean;
  /** The index of the first move that is not legal, from 0. */
  firstBad: number | null;
  /** It is valid, and ends on a goal. */
  solved: boolean;
  /** The number of moves before `firstBad`. */
  length: number;
  /** What those moves cost. */
  cost: number;
  /** The proven lowest cost of any solution. Null if there is no solution, or none was proven cheapest. */
  best: number | null;
  /** It is solved at the cost `best`. Null if it is solved and `best` is not known. */
  optimal: boolean | null;
}

/** The result of making moves until one is not legal. */
interface Replay extends Pick<Verdict, "valid" | "length" | "cost"> {
  isOnGoal: boolean;
}

export function toVerdict({ valid, length, cost, isOnGoal }: Replay, best: number | null): Verdict {
  const solved = valid && isOnGoal;
  // The same costs, added in another order, can differ by rounding.
  const rounding = Number.isInteger(cost) && Number.isInteger(best) ? 0 : cost * length * Number.EPSILON;
  const optimal = solved && (best === null ? null : cost - best <= rounding);
  return { valid, firstBad: valid ? null : length, solved, length, cost, best, optimal };
}
