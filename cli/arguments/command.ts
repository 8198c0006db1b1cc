import { parseArgs } from "node:util";
import { badValue, conflict, InputError } from "../../shared/errors.ts";
import { textUpTo } from "../../shared/options/kinds.ts";
import {
  type Checked,
  changedFrom,
  type Help,
  type Option,
  type OptionSet,
  type Unchecked,
  unknownOption,
} from "../../shared/options/read.ts";
import { kebab } from "../../shared/words.ts";
import type { SeedReporter } from "../output/stderr.ts";

/** A command's definition. Both its parsing and its `--help` come from this record. */
export interface Command {
  /** What the user types, such as "maze solve". */
  name: string;
  summary: string;
  takesFile: boolean;
  /** It takes any number of FILEs. */
  takesSeveral?: boolean;
  /** Its options, grouped under their headings in `--help`. */
  options: Record<string, OptionSet>;
  help: Help;
  examples: string[];
  /** Resolves to the exit status. */
  run(invocation: Invocation): Promise<number>;
}

/** The parsed arguments of one run of a command. */
export interface Invocation {
  /** Validated, and with defaults filled in. */
  options: Checked<OptionSet>;
  /** Only the flags that the user typed, unvalidated. */
  given: Unchecked;
  /** The first of `files`. */
  file: string | undefined;
  files: string[];
  reportSeed: SeedReporter;
}

/** The option type of flags such as `--out`. */
export const filePath = { ...textUpTo(4096), allowed: "a file's path" };

export function allOptions(command: Command): OptionSet {
  return Object.assign({}, ...Object.values(command.options));
}

export function asFlag(option: string): string {
  return `--${kebab(option)}`;
}

/** A switch is a flag that needs no value. */
export function isSwitch({ json }: Option): boolean {
  return json.type === "boolean";
}

/** Splits arguments into options and files. `--max-g 5` becomes `{ maxG: "5" }`. */
export function readFlags(args: string[], set: OptionSet): { given: Unchecked; files: string[] } {
  const names = new Map(Object.keys(set).map((name) => [kebab(name), name]));
  const types = [...names].map(([flag, name]) => [flag, { type: isSwitch(set[name]) ? "boolean" : "string" }] as const);
  // Not strict, so that the messages are ours and `--seed -1` is a seed.
  const { tokens } = parseArgs({ args, options: Object.fromEntries(types), strict: false, tokens: true });

  const options: Unchecked = {};
  const files: string[] = [];
  // Set if the previous token was a switch with no value. In `--solution false`, "false" is its value and not a file.
  let bareSwitch: string | undefined;
  for (const token of tokens) {
    if (token.kind === "positional") {
      if (bareSwitch && /^(true|false)$/.test(token.value)) options[bareSwitch] = token.value;
      else files.push(token.value);
    }
    bareSwitch = undefined;
    if (token.kind !== "option") continue;

    const negated = token.name.startsWith("no-") && token.value === undefined;
    const name = names.get(negated ? token.name.slice(3) : token.name);
    if (!name || (negated && !isSwitch(set[name]))) throw unknownOption(token.name, Object.keys(set), token.rawName);
    if (name in options)
      throw new InputError(`${token.rawName} is given twice. Give it once.`, { code: "conflict", option: name });
    if (!isSwitch(set[name]) && (token.value === undefined || (!token.inlineValue && token.value.startsWith("--")))) {
      throw badValue(name, undefined, `needs a value: ${set[name].allowed}.`);
    }
    options[name] = token.value ?? !negated;
    if (options[name] === true) bareSwitch = name;
  }
  return { given: options, files };
}

/** Refuses an option of `set` that is not `usable`, unless it has its default value. `when` ends the message. */
export function refuseUnusable(set: OptionSet, options: Unchecked, usable: OptionSet, when: string): void {
  const [stray] = Object.entries(changedFrom(set, options)).filter(([name]) => !(name in usable));
  if (stray) throw conflict(...stray, when);
}
