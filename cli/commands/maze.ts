import { mazeFormats, optionsOf, refuseIdleSearch, solutionToDraw, withSolution } from "../../shared/export/formats.ts";
import { mazeHelp } from "../../shared/help/maze.ts";
import { sheetHelp } from "../../shared/help/print.ts";
import { pictureOptions } from "../../shared/maze/drawing/options.ts";
import type { MazeData } from "../../shared/maze/model/data.ts";
import { storeMaze } from "../../shared/maze/model/stored.ts";
import { type CheckedSearchOptions, mazeAnswerOptions, mazeSearchOptions } from "../../shared/maze/solving/options.ts";
import { type MazeAnswer, searchMaze } from "../../shared/maze/solving/solve.ts";
import {
  changedFrom,
  type OptionSet,
  readOptions,
  refuseGiven,
  type Unchecked,
  without,
} from "../../shared/options/read.ts";
import { describeAnswer, hasPath } from "../../shared/search/answer.ts";
import { counted } from "../../shared/words.ts";
import { asFlag, type Command, type Invocation, refuseUnusable } from "../arguments/command.ts";
import { iconFileHelp, iconFileOptions, maskFileHelp, withIconsFromFiles } from "../input/masks-and-icons.ts";
import { mazeSource, readsBackAs, sourceOptions } from "../input/mazes.ts";
import { batchHelp, batchOptions, chooseOutput, linesOption, outputOptions } from "../output/options.ts";
import { answerColumns } from "../output/rows.ts";
import { type ItemOutput, runItems } from "../run-items.ts";

const FORMATS = [...Object.keys(mazeFormats), "jsonl"];
const outputFlags = { Batch: { ...batchOptions, ...linesOption }, Output: outputOptions(FORMATS) };
const help = { ...mazeHelp, ...maskFileHelp, ...batchHelp, ...sheetHelp, ...iconFileHelp };
// `--help` shows the pictures' `cellSize`. Each format applies its own default.
const drawing: OptionSet = Object.assign(
  {},
  ...Object.values(mazeFormats).map((format) => format.options),
  pictureOptions,
);
const { solution: _, ...drawingWithoutSolution } = drawing;

export const mazeCommand: Command = {
  name: "maze",
  summary: "Print a generated maze, or convert FILE.",
  takesFile: true,
  takesSeveral: true,
  options: {
    Maze: sourceOptions,
    Drawing: { ...drawing, ...iconFileOptions },
    "Search, with --solution": mazeSearchOptions,
    ...outputFlags,
  },
  help,
  examples: [
    "--algo sidewinder --size 10",
    "--seed 42 --solution --out maze.svg",
    "maze.json --style unicode",
    "--count 20 --unique --out 'maze-{n}.svg'",
  ],
  async run(invocation) {
    const output = chooseOutput(invocation, FORMATS);
    const { format, itemFormat } = output;
    const options = await withSheetIcons(withDefaultsOf(itemFormat, invocation), format);
    const usable = optionsOf(mazeFormats[itemFormat]);
    refuseUnusable({ ...drawing, ...mazeSearchOptions }, options, usable, `with the format ${format}`);
    refuseIdleSearch(invocation.given, options);
    const convert = async (maze: MazeData): Promise<ItemOutput> => {
      if (output.isRows) return { json: storeMaze(maze) };
      const answer = solutionToDraw(maze, options)?.toAnswer();
      return {
        status: answer?.status,
        ...(answer && answer.status !== "solved" && { message: summarise(maze, answer, options) }),
        ...((!answer || hasPath(answer)) && (await draw(maze, format, options, answer))),
      };
    };
    return runItems(invocation, output, mazeSource(options, invocation.reportSeed), convert, readsBackAs);
  },
};

export const mazeSolveCommand: Command = {
  name: "maze solve",
  summary: "Solve a generated maze, or FILE.",
  takesFile: true,
  takesSeveral: true,
  options: {
    Maze: sourceOptions,
    Search: mazeAnswerOptions,
    Drawing: { ...drawingWithoutSolution, ...iconFileOptions },
    ...outputFlags,
  },
  help,
  examples: [
    "--seed 42 --size 10 --max-g 80",
    "maze.json --start 0,0 --goal 9,9 --format json",
    "--count 100 --search greedy --format csv",
  ],
  async run(invocation) {
    const output = chooseOutput(invocation, FORMATS, { columns: answerColumns });
    const { format, itemFormat } = output;
    const options = await withSheetIcons(withDefaultsOf(itemFormat, invocation), format);
    refuseUnusable(drawing, options, mazeFormats[itemFormat].options, `with the format ${format}`);
    return runItems(invocation, output, mazeSource(options, invocation.reportSeed), async (maze) => {
      const answer = searchMaze(maze, options as CheckedSearchOptions);
      return { status: answer.status, ...(await showAnswer(maze, answer, itemFormat, options)) };
    });
  },
};

function withDefaultsOf(format: string, { options, given }: Invocation): Unchecked {
  return { ...options, ...without(given, readOptions(mazeFormats[format].options)) };
}

/** Reads the icon and font files. One that would not be printed is refused first, while its flag and its name are known. */
function withSheetIcons(options: Unchecked, format: string): Promise<Unchecked> {
  const files = changedFrom(iconFileOptions, options);
  const advice = "icons and fonts are for a PDF sheet, as with --paper a4 --out maze.pdf";
  if (format !== "pdf") refuseGiven(files, `with the format ${format}: ${advice}`);
  if (options.paper === undefined) refuseGiven(files, `without --paper: ${advice}`);
  return withIconsFromFiles(options);
}

async function showAnswer(maze: MazeData, answer: MazeAnswer, format: string, options: Unchecked): Promise<ItemOutput> {
  if (format === "json") return { json: answer };
  const summary = summarise(maze, answer, options);
  if (format !== "txt")
    return { message: summary, ...(hasPath(answer) && (await draw(maze, format, options, answer))) };
  if (!hasPath(answer)) return { contents: summary };
  const { isRectangular, shape, wrap, weave } = maze.grid.topology;
  if (isRectangular) return { contents: `${summary}\n\n${(await draw(maze, format, options, answer)).contents}` };
  const reason =
    wrap || weave
      ? `with a maze that ${wrap ? "wraps" : "has crossings"}, which text cannot show`
      : `with shape ${shape}: text pictures are for square mazes`;
  refuseGiven(changedFrom(mazeFormats.txt.options, options), reason);
  return { contents: `${summary}\n\n${(answer.partial ?? answer).moves?.join(" ")}` };
}

async function draw(maze: MazeData, name: string, options: Unchecked, answer?: MazeAnswer): Promise<ItemOutput> {
  const format = mazeFormats[name];
  return { contents: await format.write(maze, withSolution(options, answer)), companion: format.companion };
}

function summarise({ costs }: MazeData, answer: MazeAnswer, options: Unchecked): string {
  const work = answer.status === "out-of-budget" ? "" : ` Expanded ${counted(answer.stats.expanded, "state")}.`;
  return describeAnswer(answer, { ...options, hasCosts: costs !== undefined }, asFlag) + work;
}
