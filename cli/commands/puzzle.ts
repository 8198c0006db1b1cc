import { puzzleHelp } from "../../shared/help/puzzle.ts";
import type { Checked } from "../../shared/options/read.ts";
import { MOVES, type Move, toBoard } from "../../shared/puzzle/board.ts";
import { describeGoal } from "../../shared/puzzle/goals.ts";
import { heuristics } from "../../shared/puzzle/heuristics/index.ts";
import { puzzleOptions } from "../../shared/puzzle/options.ts";
import type { Puzzle } from "../../shared/puzzle/puzzle.ts";
import { hintOnGoals, type PuzzleAnswer, searchPuzzle, solveOptions } from "../../shared/puzzle/solving/solve.ts";
import { statesAlong } from "../../shared/puzzle/solving/states.ts";
import { chooseStrategy, describeFallback, hintFor, type Strategy } from "../../shared/puzzle/solving/strategy.ts";
import { boardLines, type PictureOptions, puzzleFormats, puzzlePictureOptions } from "../../shared/puzzle/writers.ts";
import { describeAnswer } from "../../shared/search/answer.ts";
import { counted, grouped, rounded } from "../../shared/words.ts";
import { asFlag, type Command, refuseUnusable } from "../arguments/command.ts";
import { puzzleSource } from "../input/puzzles.ts";
import { batchHelp, batchOptions, chooseOutput, linesOption, outputOptions } from "../output/options.ts";
import { answerColumns } from "../output/rows.ts";
import { withProgress } from "../output/stderr.ts";
import { runItems } from "../run-items.ts";

const FORMATS = [...Object.keys(puzzleFormats), "jsonl"];
const ANSWER_FORMATS = ["txt", "json", "jsonl", "csv"];
const help = { ...puzzleHelp, ...batchHelp };
/** Larger boards take so many moves that they are listed as moves alone, unless --states says otherwise. */
const MAX_PLACES_FOR_BOARDS = 25;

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
  async run(invocation) {
    const { options } = invocation;
    const output = chooseOutput(invocation, FORMATS);
    const format = puzzleFormats[output.itemFormat];
    refuseUnusable(puzzlePictureOptions, options, format.options, `with the format ${output.format}`);
    return runItems(invocation, output, puzzleSource(options), async (puzzle) =>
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
  async run(invocation) {
    const { options, given } = invocation;
    const output = chooseOutput(invocation, ANSWER_FORMATS, { columns: answerColumns });
    const search = options as Checked<typeof solveOptions>;
    return runItems(invocation, output, puzzleSource(options), async (puzzle) => {
      const strategy = chooseStrategy(puzzle, search);
      // A board from a file may have a seed too, but this run did not choose it.
      if (!invocation.file && !options.lines) invocation.reportSeed(options, puzzle.options?.seed);
      const answer = await withProgress((show) =>
        searchPuzzle(puzzle, strategy, {
          states: search.states,
          trace: search.trace,
          onProgress: show && (({ search, expanded }) => show(`${search}: ${counted(expanded, "state")} expanded`)),
        }),
      );
      const { status } = answer;
      if (output.itemFormat === "json") return { status, json: answer };
      const showsBoards = given.states === undefined ? puzzle.tiles.length <= MAX_PLACES_FOR_BOARDS : search.states;
      return { status, contents: await formatAnswer(puzzle, answer, strategy, showsBoards) };
    });
  },
};

const MOVES_PER_LINE = 16;

/** The text output of `puzzle solve`: the verdict, the statistics, and then the boards or the moves. */
async function formatAnswer(
  puzzle: Puzzle,
  answer: PuzzleAnswer,
  strategy: Strategy,
  showsBoards: boolean,
): Promise<string> {
  const hint = answer.status === "unsolvable" ? hintOnGoals(puzzle, asFlag) : answer.hint && hintFor(strategy, asFlag);
  const verdict =
    `${describeAnswer(answer, strategy, asFlag)} The goal is ${describeGoal(puzzle)}. ${hint ?? ""}`.trim();
  if (answer.status === "unsolvable") return verdict;
  const lines = [
    verdict,
    ...(answer.search === "beam" ? [describeFallback(strategy)] : []),
    `Search: ${answer.search}, with the heuristic ${answer.heuristic}`,
    `States expanded: ${grouped(answer.stats.expanded)}`,
    `Most states held: ${grouped(answer.stats.maxStored)}`,
  ];
  if (answer.status !== "solved") return lines.join("\n");
  const solution = showsBoards ? await formatBoards(puzzle, answer.moves, strategy) : [formatMoves(answer.moves)];
  return [lines.join("\n"), ...solution].join("\n\n");
}

async function formatBoards(puzzle: Puzzle, moves: Move[], { heuristic }: Strategy): Promise<string[]> {
  const board = toBoard(puzzle);
  const estimator = await heuristics[heuristic](board);
  const states = statesAlong(
    board,
    estimator,
    moves.map((move) => MOVES.indexOf(move)),
    puzzle.goal,
  );
  return states.map(({ tiles, g, h, f }) =>
    [`${moves[g - 1] ?? "start"}: g=${g} h=${rounded(h)} f=${rounded(f)}`, ...boardLines(tiles, puzzle.cols)].join(
      "\n",
    ),
  );
}

function formatMoves(moves: readonly string[]): string {
  const words = moves.map((move, i) => move + ((i + 1) % MOVES_PER_LINE ? " " : "\n"));
  return `The blank moves:\n${words.join("").trimEnd()}`;
}
