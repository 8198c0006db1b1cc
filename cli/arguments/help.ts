import type { Option } from "../../shared/options/read.ts";
import { kebab } from "../../shared/words.ts";
import { asFlag, type Command, isSwitch } from "./command.ts";

const WIDTH = 100;
const INDENT = 22;

const EXIT_STATUSES =
  "Exit status: 0 done or solved, 1 unsolvable, 2 error, 3 out of limits, 4 out of budget,\n5 a checked answer is no solution.";
const BATCH_STATUSES = "A batch exits with 2 if an item was bad, and otherwise with 0.";

export function overview(commands: readonly Command[]): string {
  const width = Math.max(...commands.map((command) => usage(command).length));
  return paragraphs([
    "Makes mazes, and solves mazes and sliding puzzles with an A* that honours limits on g and h.",
    ["Usage:", ...commands.map((command) => `  ${usage(command).padEnd(width)}  ${command.summary}`)].join("\n"),
    "Add --help to a command for its options. --version prints the version.",
    EXIT_STATUSES,
  ]);
}

export function helpFor(command: Command): string {
  return paragraphs([
    `Usage: ${usage(command)}`,
    `${command.summary}${command.takesFile ? " A FILE of - is standard input." : ""}`,
    ...Object.entries(command.options).map(([heading, set]) =>
      [
        `${heading}:`,
        ...Object.entries(set).map(([name, option]) => describeFlag(name, option, command.help[name])),
      ].join("\n"),
    ),
    ["Examples:", ...command.examples.map((example) => `  mazewright ${command.name} ${example}`)].join("\n"),
    "Batch" in command.options ? `${EXIT_STATUSES}\n${BATCH_STATUSES}` : EXIT_STATUSES,
  ]);
}

function usage({ name, takesFile, takesSeveral }: Command): string {
  return `mazewright ${name}${takesFile ? ` [FILE]${takesSeveral ? "..." : ""}` : ""} [options]`;
}

function describeFlag(name: string, option: Option, help: string): string {
  const flag = `  --${isSwitch(option) && option.default ? "[no-]" : ""}${kebab(name)}`;
  const sentences = [help];
  if (!isSwitch(option)) sentences.push(`Takes ${option.allowed}.`);
  if (option.default !== undefined && option.default !== false) sentences.push(`Default: ${option.default}.`);
  // In a help text, a word in camelCase is the name of an option.
  const text = sentences.join(" ").replace(/\b[a-z]+[A-Z]\w*/g, asFlag);
  const lines = text.match(new RegExp(`\\S.{0,${WIDTH - INDENT - 1}}(?= |$)`, "g")) ?? [];
  return flag.padEnd(INDENT) + lines.join(`\n${" ".repeat(INDENT)}`);
}

function paragraphs(texts: string[]): string {
  return `${texts.join("\n\n")}\n`;
}
