import * as v from "valibot";
import { grouped, list } from "../words.ts";

export interface JsonSchema {
  type: "string" | "integer" | "number" | "boolean";
  enum?: readonly (string | number)[];
  minimum?: number;
  maximum?: number;
  maxLength?: number;
}

/**
 * A kind of value. Its schema takes the typed value (`In`) and also that value as text, which is
 * how queries, attributes and flags carry it.
 */
export interface Kind<In = unknown, Out = In> {
  schema: v.GenericSchema<In, Out>;
  /** Completes "must be …". */
  allowed: string;
  json: JsonSchema;
}

/** A kind whose values pass through `read`, which turns text and loose spellings into what `schema` checks. */
export function kind<In, Out = In>(
  read: (value: unknown) => unknown,
  schema: v.GenericSchema<unknown, Out>,
  allowed: string,
  json: JsonSchema = { type: "string" },
): Kind<In, Out> {
  return { schema: v.pipe(v.any(), v.transform(read), schema), allowed, json };
}

/** Reads text with `read`, and leaves other values as they are. */
export function fromText(read: (text: string) => unknown): (value: unknown) => unknown {
  return (value) => (typeof value === "string" ? read(value.trim()) : value);
}

/** Reads JSON text. Text that is not JSON stays text, for the schema to refuse. */
export function fromJson(value: unknown): unknown {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Stricter than `Number`, which takes "" for 0 and "0x10" for 16. */
export function decimal(text: string): number {
  return /^\s*[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?\s*$/i.test(text) ? Number(text) : Number.NaN;
}

function range(type: "integer" | "number", minimum: number, maximum: number | undefined): Kind<number> {
  const isOfType = type === "integer" ? Number.isSafeInteger : Number.isFinite;
  const bounds = maximum === undefined ? `of ${minimum} or more` : `from ${minimum} to ${grouped(maximum)}`;
  return kind(
    fromText(decimal),
    v.custom<number>((n) => isOfType(n) && (n as number) >= minimum && (n as number) <= (maximum ?? Infinity)),
    `a ${type === "integer" ? "whole " : ""}number ${bounds}`,
    { type, minimum, maximum },
  );
}

export function wholeNumber(minimum: number, maximum?: number): Kind<number> {
  return range("integer", minimum, maximum);
}

export function realNumber(minimum: number, maximum?: number): Kind<number> {
  return range("number", minimum, maximum);
}

export const yesOrNo: Kind<boolean> = kind(
  fromText((text) => (/^(true)?$/i.test(text) ? true : /^false$/i.test(text) ? false : text)),
  v.boolean(),
  "true or false",
  { type: "boolean" },
);

/** Any value that passes `test`. It has no text form, so only the library can take it. */
export function passing<Value>(test: (value: Value) => boolean, allowed: string): Kind<Value> {
  return { schema: v.custom<Value>((value) => test(value as Value)), allowed, json: { type: "string" } };
}

export function callback<Callback>(): Kind<Callback> {
  return passing((value) => typeof value === "function", "a function");
}

/** A value's name as we spell it: letter case is ignored, and `_` or a space stands for `-`. */
export function plainName(text: string): string {
  return text.toLowerCase().replace(/[_ ]/g, "-");
}

export function oneOf<const Name extends string, Alias extends string = never>(
  names: readonly Name[],
  aliases = {} as Record<Alias, Name>,
): Kind<Name | Alias, Name> {
  const read = (name: string): string => (Object.hasOwn(aliases, name) ? aliases[name as Alias] : name);
  return kind(
    fromText((text) => read(plainName(text))),
    v.picklist(names),
    list(names, "or"),
    { type: "string", enum: names },
  );
}

/** One of the keys of `table`. */
export function keyOf<Name extends string, Alias extends string = never>(
  table: Record<Name, unknown>,
  aliases?: Record<Alias, NoInfer<Name>>,
): Kind<Name | Alias, Name> {
  return oneOf(Object.keys(table) as Name[], aliases);
}

/** Counts code points, each of which is one or two UTF-16 units. */
function hasAtMost(text: string, count: number): boolean {
  return text.length <= 2 * count && text.replace(/[\ud800-\udbff]/g, "").length <= count;
}

/** Text in NFC. A number stands for its decimal text. */
export function textUpTo<In = string>(maxLength: number): Kind<In, string> {
  return kind(
    (value) => (typeof value === "string" || Number.isFinite(value) ? String(value).normalize() : value),
    v.custom<string>((text) => typeof text === "string" && (text.length <= maxLength || hasAtMost(text, maxLength))),
    `text of up to ${grouped(maxLength)} characters`,
    { type: "string", maxLength },
  );
}
