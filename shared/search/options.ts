import { type Kind, oneOf, realNumber, wholeNumber, yesOrNo } from "../options/kinds.ts";
import type { Checked, ConflictRules, OptionSet } from "../options/read.ts";

/** The options of every search. Mazes, puzzles and problems each add their own `search` option. */
export const limitOptions = {
  maxG: realNumber(0),
  maxH: realNumber(0),
  maxF: realNumber(0),
  maxDepth: wholeNumber(0),
  maxExpanded: wholeNumber(0),
  weight: { ...realNumber(1), default: 1 },
} satisfies OptionSet;

export type LimitOptions = Checked<typeof limitOptions>;

export const partialOption = {
  partial: { ...yesOrNo, default: false },
} satisfies OptionSet;

/** Only for a search whose answer is given as data, so not for a drawing or an element. */
export const traceOption = {
  trace: wholeNumber(1, 100_000),
} satisfies OptionSet;

/** The orders in which states can be taken from an open list. */
export const ORDERS = ["astar", "uniform", "greedy", "bfs", "dfs"] as const;
export type Order = (typeof ORDERS)[number];

export interface OrderOptions extends LimitOptions {
  search: Order;
  partial?: boolean;
}

/** The values that `search` accepts: the orders, plus `others`. */
export function searchKind<const Other extends string = never>(
  ...others: Other[]
): NoInfer<Kind<Order | Other | "dijkstra", Order | Other>> & ConflictRules {
  const excludes = [
    { when: ORDERS.filter(refusesWeight), options: ["weight"], why: "it does not add g and h, so use astar" },
  ];
  return { ...oneOf<Order | Other, "dijkstra">([...ORDERS, ...others], { dijkstra: "uniform" }), excludes };
}

/** Whether a search has no use for `weight`, since it does not add g and h. */
export function refusesWeight(search: string | undefined): boolean {
  return search !== "astar" && ORDERS.includes(search as Order);
}

/** Whether a search may close a state before it has found the best path to it. */
export function isInexact(search: Order, weight: number): boolean {
  return search === "greedy" || search === "dfs" || weight > 1;
}
