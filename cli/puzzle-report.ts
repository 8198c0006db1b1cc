import { MOVES, type Move, toBoard } from "../shared/puzzle/board.ts";
import { describeGoal } from "../shared/puzzle/goals.ts";
import { heuristics } from "../shared/puzzle/heuristics/index.ts";
import type { Puzzle } from "../shared/puzzle/puzzle.ts";
import { hintOnGoals, type PuzzleAnswer } from "../shared/puzzle/solve.ts";
import { statesAlong } from "../shared/puzzle/states.ts";
import { describeFallback, hintFor, type Strategy } from "../shared/puzzle/strategy.ts";
import { boardLines } from "../shared/puzzle/writers.ts";
import { describeAnswer } from "../shared/search/answer.ts";
import { grouped } from "../shared/words.ts";
import { asFlag } from "./flags.ts";

const MOVES_A_LINE = 16;

/** An answer for a person to read. */
export async function report(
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
  const solution = showsBoards ? await boards(puzzle, answer.moves, strategy) : [moveLines(answer.moves)];
  return [lines.join("\n"), ...solution].join("\n\n");
}

async function boards(puzzle: Puzzle, moves: Move[], { heuristic }: Strategy): Promise<string[]> {
  const board = toBoard(puzzle);
  const estimator = await heuristics[heuristic](board);
  const states = statesAlong(
    board,
    estimator,
    moves.map((move) => MOVES.indexOf(move)),
    puzzle.goal,
  );
  return states.map(({ tiles, g, h, f }) =>
    [`${moves[g - 1] ?? "start"}: g=${g} h=${h} f=${f}`, ...boardLines(tiles, puzzle.cols)].join("\n"),
  );
}

function moveLines(moves: readonly string[]): string {
  const words = moves.map((move, i) => move + ((i + 1) % MOVES_A_LINE ? " " : "\n"));
  return `The blank moves:\n${words.join("").trimEnd()}`;
}
