import { type Kind, oneOf, realNumber, wholeNumber, yesOrNo } from "../options/kinds.ts";
import type { Checked, ConflictRules, OptionSet } from "../options/read.ts";

/** What every search takes. Mazes, puzzles and problems each add their own `search`. */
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

/** The orders in which an open list gives up its states. */
export const ORDERS = ["astar", "uniform", "greedy", "bfs", "dfs"] as const;
export type Order = (typeof ORDERS)[number];

/** What a search with an open list takes. */
export interface OrderOptions extends LimitOptions {
  search: Order;
  partial?: boolean;
}

/** The kind of the option `search`: the orders, and `others`. */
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

/** Whether an order may close a state before it has found the best path to it. */
export function isHasty(search: Order, weight: number): boolean {
  return search === "greedy" || search === "dfs" || weight > 1;
}
