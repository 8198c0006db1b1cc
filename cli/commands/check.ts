import { movesOption } from "../../shared/checking/options.ts";
import type { Verdict } from "../../shared/checking/verdict.ts";
import { mazeCheckHelp, puzzleCheckHelp } from "../../shared/help/check.ts";
import { mazeHelp } from "../../shared/help/maze.ts";
import { puzzleHelp } from "../../shared/help/puzzle.ts";
import { checkMaze } from "../../shared/maze/check.ts";
import { type CheckedMoveOptions, moveOptions } from "../../shared/maze/solving/options.ts";
import { checkConflicts } from "../../shared/options/conflicts.ts";
import { checkPuzzle } from "../../shared/puzzle/check.ts";
import { puzzleOptions } from "../../shared/puzzle/options.ts";
import type { Command, Invocation } from "../arguments/command.ts";
import { attemptSource } from "../input/attempts.ts";
import type { ItemSource, MazeOrPuzzle } from "../input/items.ts";
import { maskFileHelp } from "../input/masks-and-icons.ts";
import { mazeSource, sourceOptions } from "../input/mazes.ts";
import { puzzleSource } from "../input/puzzles.ts";
import { batchHelp, chooseOutput, linesOption, outputOptions } from "../output/options.ts";
import { verdictColumns } from "../output/rows.ts";
import { runItems } from "../run-items.ts";

const FORMATS = ["json", "jsonl", "csv"];
const outputFlags = { Batch: linesOption, Output: outputOptions(FORMATS) };
const outputHelp = {
  ...batchHelp,
  lines: 'Read JSON with its own "moves" from each line of FILE, or of standard input.',
  format: "What to write. Default: the extension of --out, or json, or for a batch jsonl.",
};

export const mazeCheckCommand: Command = {
  name: "maze check",
  summary: "Check an answer to a generated maze, or to FILE.",
  takesFile: true,
  takesSeveral: true,
  options: { Maze: sourceOptions, Answer: { ...movesOption, ...moveOptions }, ...outputFlags },
  help: { ...mazeHelp, ...maskFileHelp, ...mazeCheckHelp, ...outputHelp },
  examples: ["--seed 42 --size 3 --moves RRDD", "maze.json --moves 'right, down'"],
  run(invocation) {
    const { options, reportSeed } = invocation;
    checkConflicts(moveOptions, options);
    return runChecks(invocation, mazeSource(options, reportSeed), (maze, moves) =>
      checkMaze(maze, moves, options as CheckedMoveOptions),
    );
  },
};

export const puzzleCheckCommand: Command = {
  name: "puzzle check",
  summary: "Check an answer to a generated or given puzzle, or to FILE.",
  takesFile: true,
  takesSeveral: true,
  options: { Puzzle: puzzleOptions, Answer: movesOption, ...outputFlags },
  help: { ...puzzleHelp, ...puzzleCheckHelp, ...outputHelp },
  examples: ["--tiles 1,2,3,0,8,4,7,6,5 --moves right", "puzzle.txt --moves ULDR"],
  run: (invocation) => runChecks(invocation, puzzleSource(invocation.options), checkPuzzle),
};

function runChecks<Value extends MazeOrPuzzle>(
  invocation: Invocation,
  source: ItemSource<Value>,
  check: (problem: Value, moves: unknown) => Verdict | Promise<Verdict>,
): Promise<number> {
  const output = chooseOutput(invocation, FORMATS, { defaultFormat: "json", columns: verdictColumns });
  return runItems(invocation, output, attemptSource(source, invocation.options.moves), async ({ problem, moves }) => {
    const verdict = await check(problem, moves);
    return { json: verdict, status: verdict.solved ? "solved" : "not-solved" };
  });
}
