import { grouped, printable, quote } from "./words.ts";

/** Later releases may add codes. */
export type ErrorCode = "unknown-option" | "bad-value" | "conflict" | "too-large" | "bad-file" | "ambiguous-file";

/** A place in a file. Both count from 1. */
export interface FilePosition {
  line?: number | undefined;
  column?: number | undefined;
}

/**
 * The machine-readable part of an error. The API's error responses and the elements' error events have the same
 * fields.
 */
export interface ErrorFields extends FilePosition {
  code: ErrorCode;
  /** In camelCase. */
  option?: string | undefined;
  value?: unknown;
}

/** Spells an option's name for the interface in use: `maxG`, `max-g` or `--max-g`. */
export type Spell = (option: string) => string;

/**
 * Text for a message. If it names an option, it is a function, so that each interface can spell the name its own way.
 */
export type Wording = string | ((spell: Spell) => string);

/** Turns a `Wording` into text. */
export function word(wording: Wording, spell: Spell = (option) => option): string {
  return typeof wording === "string" ? wording : wording(spell);
}

/**
 * Thrown for all bad input. The message names the option or place, the value and what is allowed.
 *
 * @example
 * try {
 *   generateMaze({ rows: 0 });
 * } catch (error) {
 *   if (error instanceof InputError) console.log(error.code, error.option); // bad-value rows
 * }
 */
export class InputError extends Error {
  override readonly name = "InputError";
  declare readonly code: ErrorCode;
  /** The option at fault, in camelCase. */
  declare readonly option?: string;
  declare readonly value?: unknown;
  /** Where the fault is in a file, counted from 1. */
  declare readonly line?: number;
  declare readonly column?: number;
  readonly #wording: Wording;

  constructor(message: Wording = "", fields: Partial<ErrorFields> & { cause?: unknown } = {}) {
    super(printable(word(message)), "cause" in fields ? { cause: fields.cause } : undefined);
    this.#wording = message;
    Object.assign(this, fieldsOf({ ...fields, code: fields.code ?? "bad-value" }));
  }

  /** @internal The message, for a user who writes options as attributes or flags. */
  spelled(spell: Spell): string {
    return printable(word(this.#wording, spell));
  }
}

/** Copies the fields that are defined into a plain object. */
export function fieldsOf({ code, option, value, line, column }: ErrorFields): ErrorFields {
  const others = Object.entries({ option, value, line, column }).filter(([, field]) => field !== undefined);
  return { code, ...Object.fromEntries(others) };
}

/** `fault` follows the option's name: "must be …". */
export function badValue(option: string, value: unknown, fault: Wording): InputError {
  return new InputError((spell) => `${spell(option)} ${word(fault, spell)}`, { code: "bad-value", option, value });
}

/** For an option that cannot go with another, or that would have no effect. `reason` completes "cannot be used …". */
export function conflict(option: string, value: unknown, reason: Wording): InputError {
  const message: Wording = (spell) => `${spell(option)} ${quote(value)} cannot be used ${word(reason, spell)}.`;
  return new InputError(message, { code: "conflict", option, value });
}

/** For input that is valid by itself, but past a limit. */
export function tooLarge(message: Wording, option?: string, value?: unknown): InputError {
  return new InputError(message, { code: "too-large", option, value });
}

/** Refuses an amount above its ceiling. `subject` is the option that gave it, or says what was counted. */
export function checkCeiling(
  subject: { option: string } | Wording,
  amount: number | undefined,
  ceiling: number,
  scope = "here",
): void {
  if (amount === undefined || amount <= ceiling) return;
  const fault = `is ${grouped(amount)}, and the most allowed ${scope} is ${grouped(ceiling)}.`;
  if (typeof subject !== "object") throw tooLarge((spell) => `${word(subject, spell)} ${fault}`);
  throw tooLarge((spell) => `${spell(subject.option)} ${fault}`, subject.option, amount);
}

/** Where an error is in the input. For input without lines, such as an array, it is text: "Row 2, entry 3". */
export type Place = FilePosition | string;

export function describePlace(place: Place): string {
  if (typeof place === "string") return place;
  return `Line ${place.line}${place.column === undefined ? "" : `, column ${place.column}`}`;
}

export function badFile(fault: Wording, place?: Place): InputError {
  return fileError(fault, { code: "bad-file" }, place);
}

/** For a file that can be read in two ways. `option` is the option that would decide, if there is one. */
export function ambiguousFile(fault: Wording, option?: string, place?: Place): InputError {
  return fileError(fault, { code: "ambiguous-file", option }, place);
}

function fileError(fault: Wording, fields: ErrorFields, place: Place | undefined): InputError {
  if (place === undefined) return new InputError(fault, fields);
  const message: Wording = (spell) => `${describePlace(place)}: ${word(fault, spell)}`;
  return new InputError(message, typeof place === "string" ? fields : { ...fields, ...place });
}
