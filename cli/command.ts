import type { Checked, Help, OptionSet, Unchecked } from "../shared/options/read.ts";
import type { Answer } from "../shared/search/answer.ts";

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
