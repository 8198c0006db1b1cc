import { word } from "../../shared/errors.ts";
import { alternativesTo, findConflicts } from "../../shared/options/conflicts.ts";
import { type Help, type OptionSet, only, readOptions, type Unchecked } from "../../shared/options/read.ts";
import type { Values } from "./values.ts";

/** How a playground's options affect each other. */
export interface Rules {
  options: OptionSet;
  help: Help;
  /** For each option, the others that setting it clears. */
  displaces: Record<string, string[]>;
  /** The options that were set for one maze or board, and end with it when these options or the file change. */
  outlived?(changed: string[], isOtherFile: boolean): string[];
  /** The options that do not apply with these values, each with the reason. */
  idle(values: Values): Record<string, string>;
  /** A fresh seed that works with these values. */
  freshSeed(values: Values): string;
}

/** For `Rules.idle`: one reason for several options, if it holds. */
export function idleIf(holds: unknown, names: string[], reason: string): Record<string, string> {
  return holds ? Object.fromEntries(names.map((name) => [name, reason])) : {};
}

/** For `Rules.idle`: the options of `set` that its records rule out with these values. */
export function ruledOut(set: OptionSet, values: Values): Record<string, string> {
  const options: Unchecked = readOptions(set, only(set, values));
  const reasons: Record<string, string> = {};
  // A refused option is put aside, and then rules out nothing itself. So take one at a time, and look again.
  for (;;) {
    const conflicts = findConflicts(set, options);
    const refused = conflicts.find(({ isRefused }) => isRefused);
    for (const { option, reason } of refused ? [refused] : conflicts)
      reasons[option] ??= `Cannot be used ${word(reason)}.`;
    if (!refused) return reasons;
    options[refused.option] = set[refused.option].default;
  }
}

/** For `Rules.displaces`: each option clears its alternatives, and those that `more` lists for it. */
export function displacements(set: OptionSet, more: (name: string) => string[]): Record<string, string[]> {
  return Object.fromEntries(Object.keys(set).map((name) => [name, [...alternativesTo(set, name), ...more(name)]]));
}
