import { badValue } from "../errors.ts";
import { textUpTo } from "../options/kinds.ts";
import type { OptionSet, Unchecked } from "../options/read.ts";

/** The moves as a query or a flag gives them. */
export const movesOption = { moves: textUpTo(100_000) } satisfies OptionSet;

export function requireMoves({ moves }: Unchecked): unknown {
  if (moves === undefined) throw badValue("moves", moves, "is needed: the answer to check, such as up,left or UL.");
  return moves;
}
