import { realNumber, wholeNumber } from "../options/kinds.ts";
import { type Checked, type OptionSet, refuseGiven } from "../options/read.ts";

/** What every search takes. Mazes and puzzles each add their own `search` and `heuristic`. */
export const limitOptions = {
  maxG: wholeNumber(0),
  maxH: wholeNumber(0),
  maxF: wholeNumber(0),
  maxExpanded: wholeNumber(0),
  weight: { ...realNumber(1), default: 1 },
} satisfies OptionSet;

export type LimitOptions = Checked<typeof limitOptions>;

export const BEST_FIRST_ORDERS = ["astar", "uniform", "greedy"] as const;
export type BestFirstOrder = (typeof BEST_FIRST_ORDERS)[number];

export function checkWeight({ search, weight }: { search: string; weight: number }): void {
  if (weight !== 1 && (search === "uniform" || search === "greedy")) {
    refuseGiven({ weight }, (spell) => `with ${spell("search")} ${search}, which does not add g and h: use astar`);
  }
}
