import { realNumber, wholeNumber } from "../options/kinds.ts";
import { type Checked, type OptionSet, refuseGiven } from "../options/read.ts";

/** What every search takes. Mazes and puzzles each add their own `search` and `heuristic`. */
export const limitOptions = {
  maxG: { ...wholeNumber(0), about: "Depth limit: no state with g, the moves made, above it." },
  maxH: { ...wholeNumber(0), about: "No state with h, the estimate of the moves left, above it." },
  maxF: { ...wholeNumber(0), about: "Score limit: no state with g + h above it." },
  maxExpanded: { ...wholeNumber(0), about: "Work budget: stop after expanding this many states." },
  weight: { ...realNumber(1), about: "Order by g + weight × h: faster, but the way may be longer.", default: 1 },
} satisfies OptionSet;

export type LimitOptions = Checked<typeof limitOptions>;

export const BEST_FIRST_ORDERS = ["astar", "uniform", "greedy"] as const;
export type BestFirstOrder = (typeof BEST_FIRST_ORDERS)[number];

export function checkWeight({ search, weight }: { search: string; weight: number }): void {
  if (weight !== 1 && (search === "uniform" || search === "greedy")) {
    refuseGiven({ weight }, `with search ${search}, which does not add g and h: use astar`);
  }
}
