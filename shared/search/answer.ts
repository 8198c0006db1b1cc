import type { Spell } from "../errors.ts";
import { counted, list } from "../words.ts";
import type { LimitName, LimitValues } from "./limits.ts";

export interface SearchStats {
  /** The states taken from the open list, the goal too. For IDA*, those visited. */
  expanded: number;
  /** The most states held in memory at once. */
  maxStored: number;
}

export type Failure = "unsolvable" | "out-of-limits" | "out-of-budget";

/** How a search ended, before its path is put into the terms of a maze or a puzzle. */
export type Outcome<Path> = ({ status: "solved"; path: Path; optimal: boolean } | { status: Failure }) & {
  limitsHit: LimitName[];
  stats: SearchStats;
};

interface Solution<Move> {
  length: number;
  /** It is proven that no shorter solution exists, limits or no limits. */
  optimal: boolean;
  moves: Move[];
}

interface Report {
  search: string;
  heuristic: string;
  /** The limits that cut a state off. */
  limitsHit: LimitName[];
  stats: SearchStats;
}

/** One of the four answers. `Extra` is what a maze or a puzzle adds to a solution, and `hint` what to try next. */
export type Answer<Move extends string = string, Extra = unknown> = Report &
  (
    | ({ status: "solved"; hint?: never } & Solution<Move> & Extra)
    | ({ status: Failure; hint?: string } & {
        [Field in keyof (Solution<Move> & Extra)]?: never;
      })
  );

/** The answer for an outcome, with `tell` to put a path into moves. */
export function toAnswer<Path, Move extends string, Extra>(
  outcome: Outcome<Path>,
  { search, heuristic }: Pick<Report, "search" | "heuristic">,
  tell: (path: Path) => { moves: Move[] } & Extra,
): Answer<Move, Extra> {
  const report = { search, heuristic, limitsHit: outcome.limitsHit, stats: outcome.stats };
  if (outcome.status !== "solved") return { status: outcome.status, ...report } as Answer<Move, Extra>;
  const told = tell(outcome.path);
  return { status: "solved", length: told.moves.length, optimal: outcome.optimal, ...told, ...report };
}

/** An answer in a sentence. `limits` supplies the values of the limits that were hit. */
export function describeAnswer(answer: Answer, limits: LimitValues = {}, spell: Spell = String): string {
  switch (answer.status) {
    case "solved":
      return `Solved in ${counted(answer.length, "move")}${answer.optimal ? ", the shortest" : " (not proven shortest)"}.`;
    case "unsolvable":
      return "Unsolvable: there is no solution.";
    case "out-of-limits": {
      const hit = answer.limitsHit.map((name) => `${spell(name)} ${limits[name] ?? ""}`.trim());
      return `Out of limits: there is no solution within ${list(hit, "and")}.`;
    }
    case "out-of-budget":
      return `Out of budget: the search stopped after ${counted(answer.stats.expanded, "state")} without an answer.`;
  }
}
