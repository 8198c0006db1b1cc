import { parseArgs } from "node:util";
import { badValue, conflict, InputError } from "../../shared/errors.ts";
import {
  type Checked,
  changedFrom,
  type Help,
  type Option,
  type OptionSet,
  type Unchecked,
  unknownOption,
} from "../../shared/options/read.ts";
import type { Answer } from "../../shared/search/answer.ts";
import { kebab } from "../../shared/words.ts";

/** One command. The same record runs it and writes its `--help`. */
export interface Command {
  /** The words that choose it, such as "maze solve". */
  name: string;
  summary: string;
  takesFile: boolean;
  /** It takes any number of FILEs. */
  takesSeveral?: boolean;
  /** By the heading that they have in the help. */
  options: Record<string, OptionSet>;
  help: Help;
  examples: string[];
  /** Resolves to the exit status. */
  run(call: Call): Promise<number>;
}

export interface Call {
  options: Checked<OptionSet>;
  /** The flags as they were written, for telling an option at its default from one that was left out. */
  given: Unchecked;
  /** The first of `files`. */
  file: string | undefined;
  files: string[];
}

export const EXIT_STATUS: Record<Answer["status"] | "success" | "bad-input" | "failure", number> = {
  success: 0,
  solved: 0,
  unsolvable: 1,
  "bad-input": 2,
  failure: 2,
  "out-of-limits": 3,
  "out-of-budget": 4,
};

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

/** Turns flags into options by their library names. */
export function readFlags(args: string[], set: OptionSet): { given: Unchecked; files: string[] } {
  const names = new Map(Object.keys(set).map((name) => [kebab(name), name]));
  const types = [...names].map(([flag, name]) => [flag, { type: isSwitch(set[name]) ? "boolean" : "string" }] as const);
  // Not strict, so that the messages are ours and `--seed -1` is a seed.
  const { tokens } = parseArgs({ args, options: Object.fromEntries(types), strict: false, tokens: true });

  const options: Unchecked = {};
  const files: string[] = [];
  // A switch that was just given with no value: a true or false right after it is its value, and not a file.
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

/** Refuses options that the command has, but that mean nothing `when` it is used this way. One at its default passes. */
export function refuseOthers(set: OptionSet, options: Unchecked, usable: OptionSet, when: string): void {
  const [stray] = Object.entries(changedFrom(set, options)).filter(([name]) => !(name in usable));
  if (stray) throw conflict(...stray, when);
}
