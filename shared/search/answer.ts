import type { Spell } from "../errors.ts";
import { counted, grouped, list, rounded } from "../words.ts";
import type { LimitName, LimitValues } from "./limits.ts";

export interface SearchStats {
  /** The states taken from the open list, the goal too. For IDA*, those visited. */
  expanded: number;
  /** The most different states held in memory at once. */
  maxStored: number;
}

export type Failure = "unsolvable" | "out-of-limits" | "out-of-budget";

/** How a search ended, with the path still in the search's own form. `toAnswer` converts it for the user. */
export type Outcome<Path> = (
  | { status: "solved"; path: Path; optimal: boolean }
  | { status: Failure; partial?: Path | undefined }
) & {
  limitsHit: LimitName[];
  stats: SearchStats;
};

type AnswerPath<Move, Extra> = { length: number; cost: number; moves: Move[] } & Extra;

type Solution<Move, Extra> = AnswerPath<Move, Extra> & {
  /** It is proven that no cheaper solution exists, limits or no limits. */
  optimal: boolean;
};

interface CommonFields {
  search: string;
  /** The limits that cut a state off. */
  limitsHit: LimitName[];
  stats: SearchStats;
}

type Solved<Move, Extra> = CommonFields &
  Solution<Move, Extra> & {
    status: "solved";
    /** Says that the heuristic overestimates, if the search found that it does. */
    hint?: string;
    partial?: never;
  };

type Unsolved<Move, Extra> = CommonFields & { [Field in keyof Solution<Move, Extra>]?: never } & {
  status: Failure;
  /** What to try next. */
  hint?: string;
  /** With the option `partial`: the path to the expanded state with the lowest h, and then the lowest g. */
  partial?: AnswerPath<Move, Extra>;
};

/** The public result of a search. `Extra` holds the fields that a maze, a puzzle or a problem adds to a path. */
export type Answer<Move = unknown, Extra = unknown> = Solved<Move, Extra> | Unsolved<Move, Extra>;

/** Builds the public answer. `method` names the search and its heuristic, and `convertPath` turns a path into moves. */
export function toAnswer<Path, Move, Extra, Method extends { search: string }>(
  outcome: Outcome<Path>,
  method: Method,
  convertPath: (path: Path) => { cost: number; moves: Move[] } & Extra,
): Answer<Move, Extra> & Method {
  const report = { ...method, limitsHit: outcome.limitsHit, stats: outcome.stats };
  if (outcome.status === "solved") {
    const path = convertPath(outcome.path);
    const heading = { status: outcome.status, length: path.moves.length, cost: path.cost, optimal: outcome.optimal };
    return { ...heading, ...path, ...report };
  }
  const path = outcome.partial && convertPath(outcome.partial);
  const partial = path && { partial: { length: path.moves.length, ...path } };
  return { status: outcome.status, ...partial, ...report } as Unsolved<Move, Extra> & Method;
}

/**
 * The limits of the search, and whether the maze has costs. If it does, the best path is "cheapest", not "shortest".
 */
type SearchContext = LimitValues & { hasCosts?: boolean };

/** Describes an answer in a sentence. `context` supplies the values of the limits that were hit. */
export function describeAnswer(answer: Answer, context: SearchContext = {}, spell: Spell = String): string {
  if (answer.status === "solved") {
    const best = context.hasCosts || answer.cost !== answer.length ? "cheapest" : "shortest";
    return `Solved in ${describePath(answer, context)}${answer.optimal ? `, the ${best}` : ` (not proven ${best})`}.`;
  }
  const hit = answer.limitsHit.map((name) => `${spell(name)} ${context[name] ?? ""}`.trim());
  const failure = {
    unsolvable: "Unsolvable: there is no solution.",
    "out-of-limits": `Out of limits: there is no solution within ${list(hit, "and")}.`,
    "out-of-budget": `Out of budget: the search stopped after ${counted(answer.stats.expanded, "state")} without an answer.`,
  }[answer.status];
  return answer.partial ? `${failure} It came closest in ${describePath(answer.partial, context)}.` : failure;
}

function describePath({ length, cost }: { length: number; cost: number }, { hasCosts }: SearchContext): string {
  return counted(length, "move") + (hasCosts || cost !== length ? ` at a cost of ${grouped(rounded(cost))}` : "");
}

/** Whether an answer has a path to draw, whole or partial. */
export function hasPath(answer: Answer): boolean {
  return answer.status === "solved" || answer.partial !== undefined;
}
