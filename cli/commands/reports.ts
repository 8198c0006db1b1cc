import { mazeReports, type Report } from "../../shared/export/reports.ts";
import { mazeHelp } from "../../shared/help/maze.ts";
import { without } from "../../shared/options/read.ts";
import type { Command } from "../arguments/command.ts";
import { maskFileHelp } from "../input/masks-and-icons.ts";
import { mazeSource, sourceOptions } from "../input/mazes.ts";
import { batchHelp, batchOptions, chooseOutput, linesOption, outputOptions } from "../output/options.ts";
import { type Columns, measureColumns } from "../output/rows.ts";
import { runItems } from "../run-items.ts";

/** A report that has `columns` also takes several FILEs and `--count`, and writes tables. */
function reportCommand(name: string, report: Report, examples: string[], columns?: Columns): Command {
  const formats = columns ? ["json", "jsonl", "csv"] : ["json", "jsonl"];
  return {
    name,
    summary: `Print ${report.about}.`,
    takesFile: true,
    takesSeveral: columns !== undefined,
    options: {
      Maze: without(report.options, sourceOptions),
      ...(Object.keys(report.options).length > 0 && { Report: report.options }),
      Batch: { ...(columns && batchOptions), ...linesOption },
      Output: outputOptions(formats),
    },
    help: {
      ...mazeHelp,
      ...maskFileHelp,
      ...batchHelp,
      format: "What to write. Default: the extension of --out, or json, or for a batch jsonl.",
      ...report.help,
    },
    examples,
    async run(invocation) {
      const { options } = invocation;
      const output = chooseOutput(invocation, formats, { defaultFormat: "json", columns });
      const source = mazeSource(without(report.options, options), invocation.reportSeed);
      return runItems(invocation, output, source, async (maze) => ({ json: report.make(maze, options) }));
    },
  };
}

export const reportCommands = [
  reportCommand(
    "measure",
    mazeReports.measures,
    ["--algo prim --seed 42", "maze.json", "--count 1000 --format csv"],
    measureColumns,
  ),
  reportCommand("distances", mazeReports.distances, ["--seed 42 --max-g 10", "level.txt --start '1,1;9,9' --diagonal"]),
  reportCommand("geometry", mazeReports.geometry, ["--shape hex --seed 42 --cell-size 32 --out level.json"]),
];
