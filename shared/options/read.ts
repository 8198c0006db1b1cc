import * as v from "valibot";
import { badValue, conflict, InputError, type Spell, type Wording } from "../errors.ts";
import { list, quote } from "../words.ts";
import type { Kind } from "./kinds.ts";
import { didYouMean } from "./nearest.ts";

/** One option. The same record checks input wherever it is given, and yields the types, `--help` and OpenAPI. */
export interface Option extends Kind {
  /** Absent where the default depends on other options; its help then tells it. */
  default?: unknown;
  /** What such a default most often is. */
  usual?: unknown;
}

export type OptionSet = Record<string, Option>;

/** What each option does, in a sentence. The texts are in help/, apart from the records, so that no element loads them. */
export type Help<Set extends OptionSet = OptionSet> = Record<keyof Set, string> & Record<string, string>;

/** Options as a query, attributes or flags give them. */
export type Unchecked = Record<string, unknown>;

/** Options as a typed caller writes them. */
export type Given<Set extends OptionSet> = {
  [Name in keyof Set]?: v.InferInput<Set[Name]["schema"]> | undefined;
};

/** Options after checking, with their defaults. */
export type Checked<Set extends OptionSet> = {
  [Name in keyof Set]: v.InferOutput<Set[Name]["schema"]> | ("default" extends keyof Set[Name] ? never : undefined);
};

/** Checks `given` against a set of options, and fills in the defaults. */
export function readOptions<Set extends OptionSet>(set: Set, given: unknown = {}): Checked<Set> {
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    throw new InputError(`The options must be an object, not ${quote(given)}.`, { value: given });
  }
  const checked: Unchecked = {};
  for (const name in set) checked[name] = set[name].default;
  for (const [name, value] of Object.entries(given)) {
    if (!Object.hasOwn(set, name)) throw unknownOption(name, Object.keys(set));
    if (value !== undefined) checked[name] = readValue(name, set[name], value);
  }
  return checked as Checked<Set>;
}

/** Checks options that are kept for later, and adds no defaults to them. */
export function readGivenOptions<Set extends OptionSet>(set: Set, given: unknown): Given<Set> {
  const checked: Unchecked = readOptions(set, given);
  return Object.fromEntries(Object.keys(given as object).map((name) => [name, checked[name]])) as Given<Set>;
}

export function readValue<Out>(name: string, kind: Kind<unknown, Out>, value: unknown): Out {
  const result = v.safeParse(kind.schema, value);
  if (result.success) return result.output;
  const advice =
    typeof value === "string" && kind.json.type === "string" && didYouMean(value, kind.json.enum?.map(String) ?? []);
  throw badValue(name, value, `must be ${kind.allowed}, not ${quote(value)}.${advice ? ` ${advice}` : ""}`);
}

/** `written` is the name as the user gave it, where that is not how the library spells it. */
export function unknownOption(option: string, names: readonly string[], written = option): InputError {
  const message: Wording = (spell) => `Unknown option ${quote(written)}. ${adviceOn(option, names, spell)}`;
  return new InputError(message, { code: "unknown-option", option });
}

function adviceOn(name: string, names: readonly string[], spell: Spell): string {
  if (/^(width|height)$/i.test(name)) {
    return `Use ${spell("rows")} and ${spell("cols")} for the size in cells, or ${spell("cellSize")} for a picture's size.`;
  }
  if (names.length === 0) return "There are no options here.";
  const spelled = names.map((each) => spell(each));
  return didYouMean(name, spelled) ?? `The options here are ${list(spelled, "and")}.`;
}

/** The part of `options` that belongs to one set. */
export function only<Set extends OptionSet>(set: Set, options: Unchecked): Given<Set> {
  return Object.fromEntries(Object.entries(options).filter(([name]) => Object.hasOwn(set, name))) as Given<Set>;
}

/** `options` less those that one set claims for itself. */
export function without<Options extends Unchecked>(set: OptionSet, options: Options): Options {
  return Object.fromEntries(Object.entries(options).filter(([name]) => !Object.hasOwn(set, name))) as Options;
}

/** Refuses the first of `options` that was given, because nothing would come of it. */
export function refuseGiven(options: Unchecked, reason: Wording): void {
  for (const [name, value] of Object.entries(options)) if (value !== undefined) throw conflict(name, value, reason);
}

/** The options of one set that differ from their defaults. A default is never refused: a form may well send them all. */
export function changedFrom(set: OptionSet, checked: Unchecked): Unchecked {
  const isChanged = (name: string): boolean => ![undefined, set[name].default, set[name].usual].includes(checked[name]);
  const names = Object.keys(set).filter(isChanged);
  return Object.fromEntries(names.map((name) => [name, checked[name]]));
}

/** Mail and social sites add these to a link. They are no options, and no mistake of the reader's. */
export function isTracking(name: string): boolean {
  return /^(utm_.*|fbclid|gclid)$/.test(name);
}
