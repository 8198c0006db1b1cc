import { mazeReports, type Report } from "../shared/export/reports.ts";
import { mazeHelp } from "../shared/help/maze.ts";
import { without } from "../shared/options/read.ts";
import { type Command, EXIT_STATUS } from "./command.ts";
import { writeOutput } from "./files.ts";
import { maskFileHelp } from "./mask-file.ts";
import { loadMaze, sourceOptions } from "./maze-source.ts";
import { chooseFormat, outputHelp, outputOptions } from "./output-options.ts";
import { reportSeed } from "./remarks.ts";

const FORMATS = ["json"];

function reportCommand(name: string, report: Report, examples: string[]): Command {
  return {
    name,
    summary: `Print ${report.about}.`,
    takesFile: true,
    options: { Maze: without(report.options, sourceOptions), Report: report.options, Output: outputOptions(FORMATS) },
    help: { ...mazeHelp, ...maskFileHelp, ...outputHelp, format: "What to write. Default: json.", ...report.help },
    examples,
    async run(call) {
      const { options, file } = call;
      chooseFormat(options, FORMATS, "json");
      const maze = await loadMaze({ ...call, options: without(report.options, options) });
      await writeOutput(options.out, JSON.stringify(report.make(maze, options)));
      if (!file) reportSeed(options, maze.options?.seed);
      return EXIT_STATUS.success;
    },
  };
}

export const reportCommands = [
  reportCommand("measure", mazeReports.measures, ["--algo prim --seed 42", "maze.json"]),
  reportCommand("distances", mazeReports.distances, ["--seed 42 --max-g 10", "level.txt --start '1,1;9,9' --diagonal"]),
  reportCommand("geometry", mazeReports.geometry, ["--shape hex --seed 42 --cell-size 32 --out level.json"]),
];
