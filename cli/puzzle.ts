import { puzzleHelp } from "../shared/help/puzzle.ts";
import type { Checked } from "../shared/options/read.ts";
import { puzzleOptions } from "../shared/puzzle/options.ts";
import { searchPuzzle, solveOptions } from "../shared/puzzle/solve.ts";
import { chooseStrategy } from "../shared/puzzle/strategy.ts";
import { type PictureOptions, puzzleFormats, puzzlePictureOptions } from "../shared/puzzle/writers.ts";
import { counted } from "../shared/words.ts";
import { batchHelp, batchOptions, chooseOutput, linesOption } from "./batch-options.ts";
import type { Command } from "./command.ts";
import { refuseOthers } from "./flags.ts";
import { runJob } from "./job.ts";
import { outputOptions } from "./output-options.ts";
import { report } from "./puzzle-report.ts";
import { puzzleSource } from "./puzzle-source.ts";
import { reportSeed, withProgress } from "./remarks.ts";
import { answerColumns } from "./rows.ts";

const FORMATS = [...Object.keys(puzzleFormats), "jsonl"];
const ANSWER_FORMATS = ["txt", "json", "jsonl", "csv"];
const help = { ...puzzleHelp, ...batchHelp };
/** Larger boards take so many moves that they are listed as moves alone, unless --states says otherwise. */
const MOST_PLACES_SHOWN = 25;

export const puzzleCommand: Command = {
  name: "puzzle",
  summary: "Print a puzzle file.",
  takesFile: false,
  options: {
    Puzzle: puzzleOptions,
    Drawing: puzzlePictureOptions,
    Batch: batchOptions,
    Output: outputOptions(FORMATS),
  },
  help,
  examples: [
    "--size 4 --seed 42",
    "--rows 3 --cols 5 --goal blank-last --shuffle 30 --out puzzle.txt",
    "--count 100 --unique --out boards.jsonl",
  ],
  async run(call) {
    const { options } = call;
    const output = chooseOutput(call, FORMATS);
    const format = puzzleFormats[output.itemFormat];
    refuseOthers(puzzlePictureOptions, options, format.options, `with the format ${output.format}`);
    return runJob(call, output, puzzleSource(options), async (puzzle) =>
      output.isRows ? { json: puzzle } : { contents: format.write(puzzle, options as PictureOptions) },
    );
  },
};

export const puzzleSolveCommand: Command = {
  name: "puzzle solve",
  summary: "Solve a generated or given puzzle, or FILE.",
  takesFile: true,
  takesSeveral: true,
  options: {
    Puzzle: puzzleOptions,
    Search: solveOptions,
    Batch: { ...batchOptions, ...linesOption },
    Output: outputOptions(ANSWER_FORMATS),
  },
  help,
  examples: [
    "--size 4 --seed 42",
    "--tiles 8,1,4,3,2,0,7,6,5 --max-h 7",
    "puzzle.txt --goal blank-last --format json",
    "--count 100 --format csv",
  ],
  async run(call) {
    const { options, given } = call;
    const output = chooseOutput(call, ANSWER_FORMATS, { columns: answerColumns });
    const search = options as Checked<typeof solveOptions>;
    return runJob(call, output, puzzleSource(options), async (puzzle) => {
      const strategy = chooseStrategy(puzzle, search);
      // A board that was read may carry a seed too, but not one of this run.
      if (!call.file && !options.lines) reportSeed(options, puzzle.options?.seed);
      const answer = await withProgress((show) =>
        searchPuzzle(puzzle, strategy, {
          states: search.states,
          onProgress: show && (({ search, expanded }) => show(`${search}: ${counted(expanded, "state")} expanded`)),
        }),
      );
      const { status } = answer;
      if (output.itemFormat === "json") return { status, json: answer };
      const showsBoards = given.states === undefined ? puzzle.tiles.length <= MOST_PLACES_SHOWN : search.states;
      return { status, contents: await report(puzzle, answer, strategy, showsBoards) };
    });
  },
};
