import * as v from "valibot";
import { badValue } from "../errors.ts";
import type { Kind } from "../options/kinds.ts";
import { quote } from "../words.ts";

/** A user's h for a cell or a board: a finite number from 0, never above the cost left. */
export type CustomHeuristic<State> = (state: State) => number;

/** The library's form of the option `heuristic`, which takes a function as well as the names. */
export function orFunction<State, Name>(
  names: Kind<string, Name>,
): Kind<string | CustomHeuristic<State>, Name | CustomHeuristic<State>> {
  const schema = v.union([v.custom<CustomHeuristic<State>>((value) => typeof value === "function"), names.schema]);
  return { ...names, schema, allowed: `a function, ${names.allowed}` };
}

/** Calls a user's heuristic, and refuses a result that a search cannot use. */
export function estimateWith<State>(heuristic: CustomHeuristic<State>, state: State): number {
  const h = heuristic(state);
  if (Number.isFinite(h) && h >= 0) return h;
  const fault = `must give a finite number of 0 or more, but gave ${quote(h)} for the state ${quote(state)}.`;
  throw badValue("heuristic", h, fault);
}

/** What an answer's `heuristic` says. */
export function nameOf(heuristic: string | CustomHeuristic<never>): string {
  return typeof heuristic === "string" ? heuristic : "custom";
}
