// Which options cannot go together. Each option's record says so itself, as data:
//
//   roomSize: { ..., needs: { anyOf: ["rooms"] } }
//   size:     { ..., insteadOf: ["rows", "cols"] }
//   shape:    { ..., excludes: [{ when: ["circle"], options: ["cols", "mask"], why: "a circle has only rings" }] }
//
// `checkConflicts` refuses such options, and the site greys them out by `findConflicts`.
import { conflict, type Spell, type Wording } from "../errors.ts";
import { list } from "../words.ts";
import { type Exclusion, isChanged, type OptionSet, type Unchecked } from "./read.ts";

/** An option that the others rule out. */
export interface Conflict {
  option: string;
  /** Completes "cannot be used …". */
  reason: Wording;
  /** False if the option is at its default, which is no mistake. */
  isRefused: boolean;
}

/** Throws for the first option of `set` that cannot be used with the others. */
export function checkConflicts(set: OptionSet, given: object): void {
  const options = given as Unchecked;
  for (const name in set) {
    const { insteadOf } = set[name];
    const other = options[name] !== undefined && insteadOf?.find((each) => options[each] !== undefined);
    if (other) throw conflict(other, options[other], (spell) => describeChoice(name, insteadOf ?? [], spell));
  }
  const refused = findConflicts(set, options).find(({ isRefused }) => isRefused);
  if (refused) throw conflict(refused.option, options[refused.option], refused.reason);
}

/** The options of `set` that `needs` and `excludes` rule out, whether they are given or not. */
export function findConflicts(set: OptionSet, options: Unchecked): Conflict[] {
  const found: Conflict[] = [];
  for (const name in set) {
    const { needs, excludes } = set[name];
    const value = options[name];
    if (needs && !needs.anyOf.some((other) => options[other])) {
      const reason: Wording = (spell) => needs.reason ?? `without ${list(needs.anyOf.map(spell), "or")}`;
      found.push({ option: name, reason, isRefused: isChanged(set[name], value) });
    }
    if (!excludes) continue;
    for (const exclusion of excludes) {
      const { when, values } = exclusion;
      if (!(when ? when.includes(value) : isChanged(set[name], value))) continue;
      const reason: Wording = (spell) => describeExclusion(spell(name), value, exclusion);
      for (const option of exclusion.options) {
        if (!(option in set) || (values && !values.includes(options[option]))) continue;
        found.push({ option, reason, isRefused: Boolean(values) || isChanged(set[option], options[option]) });
      }
    }
  }
  return found;
}

/** The options that say the same thing as `name` in another way. */
export function alternativesTo(set: OptionSet, name: string): string[] {
  return [...(set[name]?.insteadOf ?? []), ...Object.keys(set).filter((other) => set[other].insteadOf?.includes(name))];
}

function describeChoice(name: string, others: readonly string[], spell: Spell): string {
  const advice = others.length === 1 ? "give one of the two" : `give it alone, or ${list(others.map(spell), "and")}`;
  return `with ${spell(name)}: ${advice}`;
}

/** "with shape hex: …", "with tiles" or "without diagonal" */
function describeExclusion(name: string, value: unknown, { when, reason, why, suggest }: Exclusion): string {
  const cause = !value ? `without ${name}` : `with ${name}${when && value !== true ? ` ${value}` : ""}`;
  return (reason ?? cause) + (why ? `: ${why}` : "") + (suggest ? `. Use ${list(suggest, "or")}` : "");
}
