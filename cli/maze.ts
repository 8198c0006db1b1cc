import { answerToDraw, type MazeFormat, mazeFormats, optionsOf, refuseIdleSearch } from "../shared/export/formats.ts";
import { mazeHelp } from "../shared/help/maze.ts";
import type { MazeData } from "../shared/maze/data.ts";
import { type CheckedSearchOptions, type MazeResult, mazeSearchOptions, searchMaze } from "../shared/maze/solve.ts";
import { changedFrom, type OptionSet, refuseGiven, type Unchecked } from "../shared/options/read.ts";
import { describeAnswer, hasPath } from "../shared/search/answer.ts";
import { counted } from "../shared/words.ts";
import { type Command, EXIT_STATUS } from "./command.ts";
import { isStandardOutput, writeBeside, writeOutput } from "./files.ts";
import { asFlag, refuseOthers } from "./flags.ts";
import { maskFileHelp } from "./mask-file.ts";
import { loadMaze, sourceOptions } from "./maze-source.ts";
import { chooseFormat, outputHelp, outputOptions } from "./output-options.ts";
import { remark, reportSeed } from "./remarks.ts";

const FORMATS = Object.keys(mazeFormats);
const output = outputOptions(FORMATS);
const drawing: OptionSet = Object.assign({}, ...Object.values(mazeFormats).map((format) => format.options));
const { solution: _, ...drawingOfSolution } = drawing;

export const mazeCommand: Command = {
  name: "maze",
  summary: "Print a generated maze, or convert FILE.",
  takesFile: true,
  options: { Maze: sourceOptions, Drawing: drawing, "Search, with --solution": mazeSearchOptions, Output: output },
  help: { ...mazeHelp, ...maskFileHelp, ...outputHelp },
  examples: ["--algo sidewinder --size 10", "--seed 42 --solution --out maze.svg", "maze.json --style unicode"],
  async run(call) {
    const { options, given, file } = call;
    const name = chooseFormat(options, FORMATS);
    const format = mazeFormats[name];
    refuseOthers({ ...drawing, ...mazeSearchOptions }, options, optionsOf(format), `with the format ${name}`);
    refuseIdleSearch(given, options);
    const maze = await loadMaze(call);
    const answer = answerToDraw(maze, options);
    if (answer && answer.status !== "solved") remark(summarise(maze, answer, options));
    if (!answer || hasPath(answer)) await writeDrawing(maze, format, options, answer);
    if (!file) reportSeed(options, maze.options?.seed);
    return EXIT_STATUS[answer?.status ?? "success"];
  },
};

export const mazeSolveCommand: Command = {
  name: "maze solve",
  summary: "Solve a generated maze, or FILE.",
  takesFile: true,
  options: { Maze: sourceOptions, Search: mazeSearchOptions, Drawing: drawingOfSolution, Output: output },
  help: { ...mazeHelp, ...maskFileHelp, ...outputHelp },
  examples: ["--seed 42 --size 10 --max-g 80", "maze.json --start 0,0 --goal 9,9 --format json"],
  async run(call) {
    const { options, file } = call;
    const name = chooseFormat(options, FORMATS);
    refuseOthers(drawing, options, mazeFormats[name].options, `with the format ${name}`);
    const maze = await loadMaze(call);
    const answer = searchMaze(maze, options as CheckedSearchOptions);
    await writeAnswer(maze, answer, name, options);
    if (!file) reportSeed(options, maze.options?.seed);
    return EXIT_STATUS[answer.status];
  },
};

async function writeAnswer(maze: MazeData, answer: MazeResult, format: string, options: Unchecked): Promise<void> {
  if (format === "json") return writeOutput(options.out, JSON.stringify(answer));
  const summary = summarise(maze, answer, options);
  if (!hasPath(answer)) return format === "txt" ? writeOutput(options.out, summary) : remark(summary);
  const { isRectangular, shape } = maze.grid.topology;
  if (format === "txt" && !isRectangular) {
    refuseGiven(
      changedFrom(mazeFormats.txt.options, options),
      `with shape ${shape}: text pictures are for square mazes`,
    );
    return writeOutput(options.out, `${summary}\n\n${(answer.partial ?? answer).moves?.join(" ")}`);
  }
  if (format === "txt") {
    return writeOutput(
      options.out,
      `${summary}\n\n${await mazeFormats.txt.write(maze, { ...options, solution: answer })}`,
    );
  }
  await writeDrawing(maze, mazeFormats[format], options, answer);
  remark(summary);
}

async function writeDrawing(
  maze: MazeData,
  format: MazeFormat,
  options: Unchecked,
  answer?: MazeResult,
): Promise<void> {
  const { out } = options;
  await writeOutput(out, await format.write(maze, { ...options, solution: answer ?? false }));
  const { companion } = format;
  if (companion && !isStandardOutput(out)) await writeBeside(String(out), companion.name, await companion.make());
}

function summarise({ costs }: MazeData, answer: MazeResult, options: Unchecked): string {
  const work = answer.status === "out-of-budget" ? "" : ` Expanded ${counted(answer.stats.expanded, "state")}.`;
  return describeAnswer(answer, { ...options, hasCosts: costs !== undefined }, asFlag) + work;
}
