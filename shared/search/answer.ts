import type { Spell } from "../errors.ts";
import { counted, list, rounded } from "../words.ts";
import type { LimitName, LimitValues } from "./limits.ts";

export interface SearchStats {
  /** The states taken from the open list, the goal too. For IDA*, those visited. */
  expanded: number;
  /** The most different states held in memory at once. */
  maxStored: number;
}

export type Failure = "unsolvable" | "out-of-limits" | "out-of-budget";

/** How a search ended, before its path is put into the terms of a maze, a puzzle or a problem. */
export type Outcome<Path> = (
  | { status: "solved"; path: Path; optimal: boolean }
  | { status: Failure; partial?: Path | undefined }
) & {
  limitsHit: LimitName[];
  stats: SearchStats;
};

/** A path from the start, as an answer tells it. */
type Told<Move, Extra> = { length: number; cost: number; moves: Move[] } & Extra;

type Solution<Move, Extra> = Told<Move, Extra> & {
  /** It is proven that no cheaper solution exists, limits or no limits. */
  optimal: boolean;
};

interface Report {
  search: string;
  /** The limits that cut a state off. */
  limitsHit: LimitName[];
  stats: SearchStats;
}

type Solved<Move, Extra> = Report &
  Solution<Move, Extra> & {
    status: "solved";
    /** Says that the heuristic overestimates, if the search found that it does. */
    hint?: string;
    partial?: never;
  };

type Unsolved<Move, Extra> = Report & { [Field in keyof Solution<Move, Extra>]?: never } & {
  status: Failure;
  /** What to try next. */
  hint?: string;
  /** With the option `partial`: the path to the expanded state with the lowest h, and then the lowest g. */
  partial?: Told<Move, Extra>;
};

/** One of the four answers. `Extra` is what a maze, a puzzle or a problem adds to a path. */
export type Answer<Move = unknown, Extra = unknown> = Solved<Move, Extra> | Unsolved<Move, Extra>;

/** The answer for an outcome. `method` names the search and its heuristic, and `tell` puts a path into moves. */
export function toAnswer<Path, Move, Extra, Method extends { search: string }>(
  outcome: Outcome<Path>,
  method: Method,
  tell: (path: Path) => { cost: number; moves: Move[] } & Extra,
): Answer<Move, Extra> & Method {
  const report = { ...method, limitsHit: outcome.limitsHit, stats: outcome.stats };
  if (outcome.status === "solved") {
    const told = tell(outcome.path);
    const heading = { status: outcome.status, length: told.moves.length, cost: told.cost, optimal: outcome.optimal };
    return { ...heading, ...told, ...report };
  }
  const told = outcome.partial && tell(outcome.partial);
  const partial = told && { partial: { length: told.moves.length, ...told } };
  return { status: outcome.status, ...partial, ...report } as Unsolved<Move, Extra> & Method;
}

/** What a search was asked. Among costly cells, a way whose moves all cost 1 need not be the shortest. */
type Setting = LimitValues & { hasCosts?: boolean };

/** An answer in a sentence. `limits` supplies the values of the limits that were hit. */
export function describeAnswer(answer: Answer, setting: Setting = {}, spell: Spell = String): string {
  if (answer.status === "solved") {
    const best = setting.hasCosts || answer.cost !== answer.length ? "cheapest" : "shortest";
    return `Solved in ${describePath(answer, setting)}${answer.optimal ? `, the ${best}` : ` (not proven ${best})`}.`;
  }
  const hit = answer.limitsHit.map((name) => `${spell(name)} ${setting[name] ?? ""}`.trim());
  const failure = {
    unsolvable: "Unsolvable: there is no solution.",
    "out-of-limits": `Out of limits: there is no solution within ${list(hit, "and")}.`,
    "out-of-budget": `Out of budget: the search stopped after ${counted(answer.stats.expanded, "state")} without an answer.`,
  }[answer.status];
  return answer.partial ? `${failure} It came closest in ${describePath(answer.partial, setting)}.` : failure;
}

function describePath({ length, cost }: { length: number; cost: number }, { hasCosts }: Setting): string {
  return counted(length, "move") + (hasCosts || cost !== length ? ` at a cost of ${rounded(cost)}` : "");
}

/** Whether an answer has a path to draw, whole or partial. */
export function hasPath(answer: Answer): boolean {
  return answer.status === "solved" || answer.partial !== undefined;
}
