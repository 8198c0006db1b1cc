import type { Help, OptionSet } from "../../shared/options/read.ts";
import { refusesWeight } from "../../shared/search/options.ts";
import type { Values } from "./values.ts";

/** How a playground's options bear on each other. */
export interface Rules {
  options: OptionSet;
  help: Help;
  /** The options that setting one clears. */
  displaces: Record<string, string[]>;
  /** The options that do not apply with these values, each with the reason. */
  idle(values: Values): Record<string, string>;
}

/** For `Rules.idle`: one reason for several options, if it holds. */
export function idleIf(holds: unknown, names: string[], reason: string): Record<string, string> {
  return holds ? Object.fromEntries(names.map((name) => [name, reason])) : {};
}

export function idleWeight({ search }: Values): Record<string, string> {
  return idleIf(refusesWeight(search), ["weight"], `Not for the search ${search}.`);
}
