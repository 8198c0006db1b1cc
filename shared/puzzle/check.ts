import { readMoves } from "../checking/moves.ts";
import { toVerdict, type Verdict } from "../checking/verdict.ts";
import { MOVES, type Move, OFF_BOARD, slide, toBoard } from "./board.ts";
import { type Puzzle, readStoredPuzzle } from "./puzzle.ts";
import { type PuzzleAnswer, solvePuzzle } from "./solving/solve.ts";

/**
 * Judges someone else's answer: a list of names, or text such as "up, left" or "UL". A move is named for where the blank
 * goes. It solves the puzzle to find `best`, so it takes as long as `solvePuzzle`.
 *
 * @example
 * const { solved, optimal } = await checkSolution(generatePuzzle({ seed: 1 }), "ULDR");
 */
export async function checkSolution(puzzle: Puzzle, moves: string | readonly string[]): Promise<Verdict> {
  return checkPuzzle(readStoredPuzzle(puzzle), moves);
}

/** `solve` gives the answer to compare with, or none where a search is not allowed. */
export async function checkPuzzle(
  puzzle: Puzzle,
  moves: unknown,
  solve: (puzzle: Puzzle) => Promise<PuzzleAnswer | undefined> = solvePuzzle,
): Promise<Verdict> {
  const names = readMoves(moves);
  const { tiles, blank, targets } = toBoard(puzzle);
  let [place, length] = [tiles.indexOf(blank), 0];
  for (; length < names.length; length++) {
    const move = MOVES.indexOf(names[length] as Move);
    const next = move < 0 ? OFF_BOARD : targets[4 * place + move];
    if (next === OFF_BOARD) break;
    slide(tiles, next, place);
    place = next;
  }
  const isOnGoal = tiles.every((tile, home) => tile === home);
  const answer = await solve(puzzle);
  const best = answer?.status === "solved" && answer.optimal ? answer.cost : null;
  return toVerdict({ valid: length === names.length, length, cost: length, isOnGoal }, best);
}
