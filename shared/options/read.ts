import * as v from "valibot";
import { InputError } from "../input-error.ts";
import { list, quote } from "../words.ts";
import type { Kind } from "./kinds.ts";
import { didYouMean } from "./nearest.ts";

/** One option. The same record checks input at every door and yields the types, `--help` and OpenAPI. */
export interface Option extends Kind {
  about: string;
  /** Absent where the default depends on other options; `about` then tells it. */
  default?: unknown;
}

export type OptionSet = Record<string, Option>;

/** Options as a door receives them. */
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
    throw new InputError(`The options must be an object, not ${quote(given)}.`);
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
  throw new InputError(`${name} must be ${kind.allowed}, not ${quote(value)}.${advice ? ` ${advice}` : ""}`);
}

export function unknownOption(name: string, names: readonly string[]): InputError {
  return new InputError(`Unknown option ${quote(name)}. ${adviceOn(name, names)}`);
}

function adviceOn(name: string, names: readonly string[]): string {
  if (/^(--)?(width|height)$/i.test(name))
    return "Use rows and cols for the size in cells, or cellSize for a picture's size.";
  if (names.length === 0) return "There are no options here.";
  return didYouMean(name, names) ?? `The options here are ${list(names, "and")}.`;
}

/** The part of `options` that belongs to one set, for a door that takes several sets at once. */
export function only<Set extends OptionSet>(set: Set, options: Unchecked): Given<Set> {
  return Object.fromEntries(Object.entries(options).filter(([name]) => Object.hasOwn(set, name))) as Given<Set>;
}

/** `readOptions` for the part of `options` that belongs to one set. */
export function readPart<Set extends OptionSet>(set: Set, options: Unchecked): Checked<Set> {
  return readOptions(set, only(set, options));
}

/** Refuses the first of `options` that was given, because nothing would come of it. */
export function refuseGiven(options: Unchecked, reason: string): void {
  for (const [name, value] of Object.entries(options)) {
    if (value !== undefined) throw new InputError(`${name} ${quote(value)} cannot be used ${reason}.`);
  }
}
