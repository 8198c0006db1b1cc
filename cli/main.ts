import { existsSync } from "node:fs";
import release from "#release" with { type: "json" };
import { InputError } from "../shared/errors.ts";
import { didYouMean } from "../shared/options/nearest.ts";
import { readOptions } from "../shared/options/read.ts";
import { list, quote } from "../shared/words.ts";
import { allOptions, asFlag, type Command, readFlags } from "./arguments/command.ts";
import { helpFor, overview } from "./arguments/help.ts";
import { bookCommand } from "./commands/book.ts";
import { mazeCheckCommand, puzzleCheckCommand } from "./commands/check.ts";
import { imageSolveCommand } from "./commands/image.ts";
import { mazeCommand, mazeSolveCommand } from "./commands/maze.ts";
import { puzzleCommand, puzzleSolveCommand } from "./commands/puzzle.ts";
import { reportCommands } from "./commands/reports.ts";
import { EXIT_STATUS } from "./exit-status.ts";
import { areJsonLines } from "./input/json-lines.ts";
import { closePeeked } from "./input/read.ts";
import { printMessage, seedReporter } from "./output/stderr.ts";
import { writeOutput } from "./output/write.ts";

const commands: Command[] = [
  mazeCommand,
  mazeSolveCommand,
  mazeCheckCommand,
  ...reportCommands,
  imageSolveCommand,
  puzzleCommand,
  puzzleSolveCommand,
  puzzleCheckCommand,
  bookCommand,
];

/** Runs the command line with these arguments, and resolves to the exit status. */
export async function main(args: string[]): Promise<number> {
  try {
    return await dispatch(args);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    printMessage(`mazewright: ${error.spelled(asFlag)}`);
    return EXIT_STATUS["bad-input"];
  } finally {
    await closePeeked();
  }
}

async function dispatch(args: string[]): Promise<number> {
  if (args[0] === "help") return dispatch([...args.slice(1), "--help"]);
  const command = commands.findLast(({ name }) => name.split(" ").every((word, i) => args[i] === word));
  if (args.length === 0 || args.includes("--help") || args.includes("-h")) {
    return print(command ? helpFor(command) : overview(commands));
  }
  if (args[0] === "--version") return print(release.version);
  if (!command) throw unknownCommand(args[0]);

  const rest = args.slice(command.name.split(" ").length);
  refuseMistypedCommand(command, rest[0]);
  const set = allOptions(command);
  const { given, files } = readFlags(rest, set);
  const options = readOptions(set, given);
  const extra = files[command.takesFile ? 1 : 0];
  if (extra !== undefined && !command.takesSeveral) {
    throw new InputError(
      `${command.name} takes ${command.takesFile ? "one" : "no"} FILE, so ${quote(extra)} is one too many.`,
    );
  }
  if ("lines" in set && given.lines === undefined) options.lines = await areJsonLines(files);
  return command.run({ options, given, file: files[0], files, reportSeed: seedReporter() });
}

async function print(text: string): Promise<number> {
  await writeOutput("-", text);
  return EXIT_STATUS.success;
}

function unknownCommand(word: string): InputError {
  const names = commands.map(({ name }) => name);
  const advice = didYouMean(word, names) ?? `The commands are ${list(names, "and")}.`;
  return new InputError(`Unknown command ${quote(word)}. ${advice}`);
}

/** Otherwise the "sovle" of `maze sovle` would be taken for a FILE. */
function refuseMistypedCommand({ name }: Command, next = ""): void {
  if (!/^[a-z]+$/i.test(next) || existsSync(next)) return;
  const words = commands.flatMap((other) => (other.name.startsWith(`${name} `) ? other.name.split(" ")[1] : []));
  const advice = didYouMean(next, words);
  if (advice) throw new InputError(`${quote(next)} is neither a command of ${name} nor a file. ${advice}`);
}
