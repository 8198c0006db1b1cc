import { quote } from "../../words.ts";
import { exceeds, ROUNDING } from "../limits.ts";
import type { Route } from "../nodes.ts";

/** A state and the heuristic's value for it. */
export interface Estimate<State> {
  state: State;
  h: number;
}

/**
 * A hint that the heuristic overestimates, if the search has seen proof of that: on the route that it found, or at
 * `goal`, the goal with the highest h that it came across.
 */
export function overestimateHint<State>(
  route: Route<State, unknown> | undefined,
  goal: Estimate<State> | undefined,
): string | undefined {
  const cost = route?.cost ?? 0;
  // Each addition along the route may add a rounding error.
  const tolerance = ROUNDING + (route?.moves.length ?? 0) * Number.EPSILON;
  if (route && exceeds(route.highestF.g + route.highestF.h, cost, tolerance))
    return describe(route.highestF, cost - route.highestF.g);
  return goal && exceeds(cost + goal.h, cost, tolerance) ? describe(goal, 0) : undefined;
}

function describe({ state, h }: Estimate<unknown>, costLeft: number): string {
  const [estimate, actual] = [h, costLeft].map((value) => Number(value.toPrecision(14)));
  const proof = `it gives ${estimate} for the state ${quote(state)}, from which a goal is reached at a cost of ${actual}`;
  return `The heuristic overestimates: ${proof}. The search may have missed a cheaper solution.`;
}
