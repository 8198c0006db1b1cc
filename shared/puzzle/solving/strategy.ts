import { conflict, type Spell } from "../../errors.ts";
import { checkConflicts } from "../../options/conflicts.ts";
import { keyOf, yesOrNo } from "../../options/kinds.ts";
import type { Checked, OptionSet } from "../../options/read.ts";
import type { Size } from "../../options/size.ts";
import type { CustomHeuristic } from "../../search/custom-heuristic.ts";
import { type LimitOptions, limitOptions, type Order, searchKind } from "../../search/options.ts";
import { needsNodes } from "../../search/space-search.ts";
import { counted } from "../../words.ts";
import { type HeuristicName, hasPatterns, heuristics } from "../heuristics/index.ts";
import { packedSize } from "./board-set.ts";
import { needsTranspositions } from "./idastar.ts";

export const puzzleSearchOptions = {
  ...limitOptions,
  search: { ...searchKind("idastar", "auto"), default: "auto" },
  heuristic: keyOf(heuristics),
} satisfies OptionSet;

export type CheckedSearchOptions = Checked<typeof puzzleSearchOptions>;

type Options<Given> = Omit<CheckedSearchOptions, "heuristic"> & { heuristic: Given | undefined };

export const statesOption = {
  states: { ...yesOrNo, default: false },
} satisfies OptionSet;

type AnyHeuristic = HeuristicName | CustomHeuristic<number[]>;
export type AnyStrategy = Strategy<AnyHeuristic>;

/** The search options, with every default filled in. */
export interface Strategy<Heuristic = HeuristicName> extends LimitOptions {
  search: Order | "idastar";
  heuristic: Heuristic;
  maxExpanded: number;
  /** The largest budget that fits the API server's memory and time. */
  safeBudget: number;
  /** Past this many stored states the search stops, whatever its budget. */
  mostStored: number;
  /** How many states to expand between pauses: a few milliseconds' work. */
  slice: number;
  /** A beam search follows if the budget runs out. */
  fallsBack: boolean;
}

/** The memory that the default budget may use, and that any budget may. */
const SAFE_BYTES = 48e6;
const MOST_BYTES = 1e9;
/** The bytes for a state, apart from its board: its hash slot, its g, and its queue entry. */
const BYTES_PER_STATE = 40;
/** The same for `BestFirst`, which also stores nodes, in arrays that may be half empty. */
const BYTES_WITH_NODES = 150;
/** Any heavier weight gives the same order, and could take IDA*'s bound to Infinity. */
const MAX_WEIGHT = 2 ** 30 - 1;
/** A few seconds of IDA*. Work is states × the board's longest side, as linear-conflict reads a row or column per state. */
const SAFE_WORK = 240e6;
/** The budget for the exact search before the beam, above 4×4. There it only solves boards that are near their goal. */
const BRIEF_BUDGET = 600_000;

export function chooseStrategy<Given extends AnyHeuristic>(
  size: Size,
  options: Options<Given>,
): Strategy<Given | HeuristicName> {
  checkConflicts(puzzleSearchOptions, options);
  const places = size.rows * size.cols;
  const heuristic = chooseHeuristic(size, options);
  const fallsBack = options.search === "auto";
  const exact = places <= 9 || options.maxH !== undefined ? "astar" : "idastar";
  const search = options.search === "auto" ? exact : options.search;

  const isCustom = typeof heuristic === "function";
  const stateBytes = packedSize(places) + (needsNodes(search) || isCustom ? BYTES_WITH_NODES : BYTES_PER_STATE);
  const stores = search !== "idastar" || needsTranspositions(options, isCustom);
  // An expansion stores at most three new states, and a board of up to nine places has few enough to store them all.
  const fitting = places <= 9 ? 10_000_000 : Math.floor(SAFE_BYTES / (3 * stateBytes));
  // The work for a state. Some heuristics read the whole board for each of its moves, and the others a row or column.
  const work = isCustom || heuristic === "euclidean" ? 6 * places : Math.max(size.rows, size.cols, 4);
  const safeBudget = stores ? fitting : Math.floor(SAFE_WORK / work);
  const briefBudget = stores ? Math.floor(fitting / 4) : Math.min(BRIEF_BUDGET, safeBudget);
  const usualBudget = fallsBack && places > 16 ? briefBudget : safeBudget;
  return {
    ...options,
    search,
    heuristic,
    weight: Math.min(options.weight, MAX_WEIGHT),
    maxExpanded: options.maxExpanded ?? usualBudget,
    safeBudget,
    mostStored: Math.floor(MOST_BYTES / stateBytes),
    slice: Math.ceil(stores ? 50_000 / places : 200_000 / work),
    fallsBack,
  };
}

function chooseHeuristic<Given>(size: Size, { heuristic, maxH }: Options<Given>): HeuristicName | Given {
  if (heuristic === "pattern" && !hasPatterns(size)) {
    const reason = `here: pattern is for 3×3 and 4×4 boards, and this one is ${size.rows}×${size.cols}. Use linear-conflict`;
    throw conflict("heuristic", heuristic, reason);
  }
  return heuristic ?? (maxH !== undefined ? "manhattan" : hasPatterns(size) ? "pattern" : "linear-conflict");
}

/** What to try after a search has run out of budget. */
export function hintFor({ fallsBack, search, weight }: AnyStrategy, spell: Spell = String): string {
  const budget = spell("maxExpanded");
  if (fallsBack) return `A solution was found, but it breaks the limits. Loosen them, or raise ${budget}.`;
  const canWeigh = (search === "astar" || search === "idastar") && weight === 1;
  const weighted = canWeigh ? `a ${spell("weight")} such as 3, ` : "";
  return `Try ${weighted}a higher ${budget}, or ${spell("search")} auto, which settles for a short answer if it must.`;
}

/** Tells the user why the answer came from a beam search, and so expanded more states than the budget. */
export function describeFallback({ search, maxExpanded }: Strategy): string {
  return `The exact search, ${search}, stopped at its budget of ${counted(maxExpanded, "state")}, and a beam search followed.`;
}
