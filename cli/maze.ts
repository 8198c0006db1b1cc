import { answerToDraw, type MazeFormat, mazeFormats, optionsOf, writeMaze } from "../shared/export/formats.ts";
import type { Maze } from "../shared/maze/maze.ts";
import { type MazeAnswer, mazeSearchOptions, solveMaze } from "../shared/maze/solve.ts";
import { type OptionSet, only, refuseGiven, type Unchecked } from "../shared/options/read.ts";
import { describeAnswer } from "../shared/search/answer.ts";
import { counted, kebabNames } from "../shared/words.ts";
import { type Command, EXIT_STATUS } from "./command.ts";
import { isStandardOutput, remark, writeBeside, writeOutput } from "./files.ts";
import { refuseOthers } from "./flags.ts";
import { loadMaze, sourceOptions } from "./maze-source.ts";
import { chooseFormat, outputOptions } from "./output-options.ts";
import { reportSeed } from "./seed.ts";

const FORMATS = Object.keys(mazeFormats);
const output = outputOptions(FORMATS);
const drawing: OptionSet = Object.assign({}, ...Object.values(mazeFormats).map((format) => format.options));
const { solution: _, ...drawingOfSolution } = drawing;

export const mazeCommand: Command = {
  name: "maze",
  summary: "Print a generated maze, or convert FILE.",
  takesFile: true,
  options: { Maze: sourceOptions, Drawing: drawing, "Search, with --solution": mazeSearchOptions, Output: output },
  examples: ["--algo sidewinder --size 10", "--seed 42 --solution --out maze.svg", "maze.json --style unicode"],
  async run(options, file) {
    const name = chooseFormat(options, FORMATS);
    const format = mazeFormats[name];
    refuseOthers(options, { ...sourceOptions, ...optionsOf(format), ...output }, `with the format ${name}`);
    const maze = await loadMaze(options, file);
    const answer = answerToDraw(maze, options);
    if (answer && answer.status !== "solved") remark(summarise(answer, options));
    else await writeDrawing(maze, format, options, answer);
    if (!file) reportSeed(options, maze.options?.seed);
    return EXIT_STATUS[answer?.status ?? "success"];
  },
};

export const mazeSolveCommand: Command = {
  name: "maze solve",
  summary: "Solve a generated maze, or FILE.",
  takesFile: true,
  options: { Maze: sourceOptions, Search: mazeSearchOptions, Drawing: drawingOfSolution, Output: output },
  examples: ["--seed 42 --size 10 --max-g 80", "maze.json --start 0,0 --goal 9,9 --format json"],
  async run(options, file) {
    const name = chooseFormat(options, FORMATS);
    const usable = { ...sourceOptions, ...mazeSearchOptions, ...mazeFormats[name].options, ...output };
    refuseOthers(options, usable, `with the format ${name}`);
    const maze = await loadMaze(options, file);
    const answer = solveMaze(maze, only(mazeSearchOptions, options));
    await writeAnswer(maze, answer, name, options);
    if (!file) reportSeed(options, maze.options?.seed);
    return EXIT_STATUS[answer.status];
  },
};

async function writeAnswer(maze: Maze, answer: MazeAnswer, format: string, options: Unchecked): Promise<void> {
  if (format === "json") return writeOutput(options.out, JSON.stringify(answer));
  const summary = summarise(answer, options);
  if (answer.status !== "solved") return format === "txt" ? writeOutput(options.out, summary) : remark(summary);
  if (format === "txt" && maze.shape !== "square") {
    refuseGiven({ style: options.style }, `with shape ${maze.shape}: text pictures are for square mazes`);
    return writeOutput(options.out, `${summary}\n\n${answer.moves.join(" ")}`);
  }
  if (format === "txt") {
    return writeOutput(options.out, `${summary}\n\n${await writeMaze(maze, mazeFormats.txt, options, answer)}`);
  }
  await writeDrawing(maze, mazeFormats[format], options, answer);
  remark(summary);
}

async function writeDrawing(maze: Maze, format: MazeFormat, options: Unchecked, answer?: MazeAnswer): Promise<void> {
  const { out } = options;
  await writeOutput(out, await writeMaze(maze, format, options, answer));
  const { companion } = format;
  if (companion && !isStandardOutput(out)) await writeBeside(String(out), companion.name, await companion.make());
}

function summarise(answer: MazeAnswer, options: Unchecked): string {
  const work = answer.status === "out-of-budget" ? "" : ` Expanded ${counted(answer.stats.expanded, "state")}.`;
  return kebabNames(describeAnswer(answer, options), "--") + work;
}
