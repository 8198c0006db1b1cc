import { puzzleHelp } from "../shared/help/puzzle.ts";
import type { Checked } from "../shared/options/read.ts";
import { buildPuzzle } from "../shared/puzzle/generate.ts";
import { type CheckedPuzzleOptions, goalOption, puzzleOptions } from "../shared/puzzle/options.ts";
import { readPuzzle } from "../shared/puzzle/parse.ts";
import type { Puzzle } from "../shared/puzzle/puzzle.ts";
import { searchPuzzle, solveOptions } from "../shared/puzzle/solve.ts";
import { chooseStrategy } from "../shared/puzzle/strategy.ts";
import { type PictureOptions, puzzleFormats, puzzlePictureOptions } from "../shared/puzzle/writers.ts";
import { counted } from "../shared/words.ts";
import { type Command, EXIT_STATUS } from "./command.ts";
import { readText, writeOutput } from "./files.ts";
import { refuseOthers } from "./flags.ts";
import { chooseFormat, outputHelp, outputOptions } from "./output-options.ts";
import { report } from "./puzzle-report.ts";
import { reportSeed, withProgress } from "./remarks.ts";

const FORMATS = Object.keys(puzzleFormats);
const ANSWER_FORMATS = ["txt", "json"];
const output = outputOptions(FORMATS);
/** Larger boards take so many moves that they are listed as moves alone, unless --states says otherwise. */
const MOST_PLACES_SHOWN = 25;

export const puzzleCommand: Command = {
  name: "puzzle",
  summary: "Print a puzzle file.",
  takesFile: false,
  options: { Puzzle: puzzleOptions, Drawing: puzzlePictureOptions, Output: output },
  help: { ...puzzleHelp, ...outputHelp },
  examples: ["--size 4 --seed 42", "--rows 3 --cols 5 --goal blank-last --shuffle 30 --out puzzle.txt"],
  async run({ options }) {
    const name = chooseFormat(options, FORMATS);
    const format = puzzleFormats[name];
    refuseOthers(puzzlePictureOptions, options, format.options, `with the format ${name}`);
    const puzzle = buildPuzzle(options as CheckedPuzzleOptions);
    await writeOutput(options.out, format.write(puzzle, options as PictureOptions));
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
  async run({ options, given, file }) {
    const format = chooseFormat(options, ANSWER_FORMATS);
    const puzzle = await loadPuzzle(options as CheckedPuzzleOptions, file);
    const search = options as Checked<typeof solveOptions>;
    const strategy = chooseStrategy(puzzle, search);
    const answer = await withProgress((show) =>
      searchPuzzle(puzzle, strategy, {
        states: search.states,
        onProgress: show && (({ search, expanded }) => show(`${search}: ${counted(expanded, "state")} expanded`)),
      }),
    );
    const showsBoards = given.states === undefined ? puzzle.tiles.length <= MOST_PLACES_SHOWN : search.states;
    const text = format === "json" ? JSON.stringify(answer) : await report(puzzle, answer, strategy, showsBoards);
    await writeOutput(options.out, text);
    if (!file) reportSeed(options, puzzle.options?.seed);
    return EXIT_STATUS[answer.status];
  },
};

async function loadPuzzle(options: CheckedPuzzleOptions, file: string | undefined): Promise<Puzzle> {
  if (file === undefined) return buildPuzzle(options);
  refuseOthers(puzzleOptions, options, goalOption, "with a FILE, which has its own board");
  return readPuzzle(await readText(file), options);
}
