import { puzzleHelp } from "../shared/help/puzzle.ts";
import { only, type Unchecked } from "../shared/options/read.ts";
import { puzzleFormats } from "../shared/puzzle/formats.ts";
import { generatePuzzle } from "../shared/puzzle/generate.ts";
import { goalOption, puzzleOptions } from "../shared/puzzle/options.ts";
import { parsePuzzle } from "../shared/puzzle/parse.ts";
import type { Puzzle } from "../shared/puzzle/puzzle.ts";
import { solvePuzzle } from "../shared/puzzle/solve.ts";
import { puzzleSearchOptions, statesOption } from "../shared/puzzle/strategy.ts";
import { puzzlePictureOptions } from "../shared/puzzle/writers.ts";
import { counted } from "../shared/words.ts";
import { type Command, EXIT_STATUS } from "./command.ts";
import { readText, writeOutput } from "./files.ts";
import { refuseOthers } from "./flags.ts";
import { chooseFormat, outputHelp, outputOptions } from "./output-options.ts";
import { withProgress } from "./progress.ts";
import { report } from "./puzzle-report.ts";
import { reportSeed } from "./seed.ts";

const FORMATS = Object.keys(puzzleFormats);
const ANSWER_FORMATS = ["txt", "json"];
const output = outputOptions(FORMATS);
const solveOptions = { ...puzzleSearchOptions, ...statesOption };

export const puzzleCommand: Command = {
  name: "puzzle",
  summary: "Print a puzzle file.",
  takesFile: false,
  options: { Puzzle: puzzleOptions, Drawing: puzzlePictureOptions, Output: output },
  help: { ...puzzleHelp, ...outputHelp },
  examples: ["--size 4 --seed 42", "--rows 3 --cols 5 --goal blank-last --shuffle 30 --out puzzle.txt"],
  async run({ options: checked, given: options }) {
    const name = chooseFormat(checked, FORMATS);
    const format = puzzleFormats[name];
    refuseOthers(puzzlePictureOptions, options, format.options, `with the format ${name}`);
    const puzzle = generatePuzzle(only(puzzleOptions, options));
    await writeOutput(options.out, format.write(puzzle, only(format.options, options)));
    reportSeed(options, puzzle.options?.seed);
    return EXIT_STATUS.success;
  },
};

export const puzzleSolveCommand: Command = {
  name: "puzzle solve",
  summary: "Solve a generated or given puzzle, or FILE.",
  takesFile: true,
  options: { Puzzle: puzzleOptions, Search: solveOptions, Output: outputOptions(ANSWER_FORMATS) },
  help: { ...puzzleHelp, ...outputHelp },
  examples: ["--size 4 --seed 42", "--tiles 8,1,4,3,2,0,7,6,5 --max-h 7", "puzzle.txt --goal blank-last --format json"],
  async run({ options: checked, given: options, file }) {
    const format = chooseFormat(checked, ANSWER_FORMATS);
    const puzzle = await loadPuzzle(only(puzzleOptions, options), file);
    const answer = await withProgress((show) =>
      solvePuzzle(puzzle, {
        ...only(solveOptions, options),
        onProgress: show && (({ search, expanded }) => show(`${search}: ${counted(expanded, "state")} expanded`)),
      }),
    );
    await writeOutput(options.out, format === "json" ? JSON.stringify(answer) : await report(puzzle, answer, options));
    if (!file) reportSeed(options, puzzle.options?.seed);
    return EXIT_STATUS[answer.status];
  },
};

async function loadPuzzle(options: Unchecked, file: string | undefined): Promise<Puzzle> {
  if (file === undefined) return generatePuzzle(options);
  refuseOthers(puzzleOptions, options, goalOption, "with a FILE, which has its own board");
  return parsePuzzle(await readText(file), options);
}
