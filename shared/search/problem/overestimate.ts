import { quote } from "../../words.ts";
import type { Answer } from "../answer.ts";
import { exceeds, ROUNDING } from "../limits.ts";
import type { MovePath } from "../nodes.ts";

/** A state and the heuristic's value for it. */
export interface Estimate<State> {
  state: State;
  h: number;
}

/**
 * A warning that the heuristic overestimates, if there is proof: either on the path that was found, or at `goal`, the
 * goal with the highest h that the search saw.
 */
export function overestimateHint<State>(
  path: Pick<MovePath<State, unknown>, "cost" | "moves" | "highestF"> | undefined,
  goal?: Estimate<State>,
): string | undefined {
  const cost = path?.cost ?? 0;
  // Each addition along the path may add a rounding error.
  const tolerance = ROUNDING + (path?.moves.length ?? 0) * Number.EPSILON;
  if (path && exceeds(path.highestF.g + path.highestF.h, cost, tolerance))
    return describe(path.highestF, cost - path.highestF.g);
  return goal && exceeds(cost + goal.h, cost, tolerance) ? describe(goal, 0) : undefined;
}

/** Adds the warning, if there is one, and withdraws the claim that the solution is the cheapest. */
export function withWarning<Given extends Answer>(answer: Given, hint: string | undefined): Given {
  if (!hint) return answer;
  return answer.status === "solved" ? { ...answer, optimal: false, hint } : { ...answer, hint };
}

function describe({ state, h }: Estimate<unknown>, costLeft: number): string {
  const [estimate, actual] = [h, costLeft].map((value) => Number(value.toPrecision(14)));
  const proof = `it gives ${estimate} for the state ${quote(state)}, from which a goal is reached at a cost of ${actual}`;
  return `The heuristic overestimates: ${proof}. The search may have missed a cheaper solution.`;
}
