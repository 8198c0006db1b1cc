import * as v from "valibot";
import { badValue, conflict, InputError, type Spell, type Wording } from "../errors.ts";
import { list, quote } from "../words.ts";
import type { Kind } from "./kinds.ts";
import { didYouMean } from "./nearest.ts";

/** One option. The same record checks input wherever it is given, and gives the types, `--help` and OpenAPI. */
export interface Option extends Kind, ConflictRules {
  /** Absent where the default depends on other options. The help text then explains it. */
  default?: unknown;
  /** For an option with no fixed default: its most common one, which counts as unchanged too. */
  usual?: unknown;
}

/** How an option conflicts with others. conflicts.ts has examples, and does the checking. */
export interface ConflictRules {
  /** It has no effect unless one of these is on: given, and neither false nor 0. `reason` replaces "without …". */
  needs?: { anyOf: readonly string[]; reason?: string };
  /** Other ways to say the same thing. Giving both is refused, but in a form or a book's section one replaces the other. */
  insteadOf?: readonly string[];
  excludes?: readonly Exclusion[];
}

/** Options that cannot be used with the one whose record holds this. */
export interface Exclusion {
  /** The values of that option for which it holds. Without this, all but its default. */
  when?: readonly unknown[];
  options: readonly string[];
  /** The values of `options` that are refused. Without this, all but their defaults. */
  values?: readonly unknown[];
  /** Replaces "with …" in the message. */
  reason?: string;
  /** Follows a colon in the message. */
  why?: string;
  /** Values of that option to suggest instead. */
  suggest?: readonly string[];
}

export type OptionSet = Record<string, Option>;

/** What each option does, in a sentence. The texts are in help/, so that the elements do not load them. */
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

/** Like `readOptions`, but adds no defaults: for options that will be merged with others. */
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

/** Whether a name is a common guess at the options for size. */
export function isPixelSize(name: string): boolean {
  return /^(width|height)$/i.test(name);
}

function adviceOn(name: string, names: readonly string[], spell: Spell): string {
  if (isPixelSize(name)) {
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

/** The part of `options` that does not belong to one set. */
export function without<Options extends Unchecked>(set: object, options: Options): Options {
  return Object.fromEntries(Object.entries(options).filter(([name]) => !Object.hasOwn(set, name))) as Options;
}

/** Refuses the first of `options` that was given. For a conflict with something other than an option, such as a file. */
export function refuseGiven(options: Unchecked, reason: Wording): void {
  for (const [name, value] of Object.entries(options)) if (value !== undefined) throw conflict(name, value, reason);
}

/** A default is never refused as a conflict, since a form may send every option. */
export function isChanged(option: Option, value: unknown): boolean {
  return value !== undefined && value !== option.default && value !== option.usual;
}

/** The options of one set that differ from their defaults. */
export function changedFrom(set: OptionSet, checked: Unchecked): Unchecked {
  const names = Object.keys(set).filter((name) => isChanged(set[name], checked[name]));
  return Object.fromEntries(names.map((name) => [name, checked[name]]));
}

/** Whether a query parameter is one that mail and social sites add to links. Even the API ignores those. */
export function isTracking(name: string): boolean {
  return /^(utm_.*|fbclid|gclid)$/.test(name);
}
