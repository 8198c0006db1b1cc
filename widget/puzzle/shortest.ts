import type { Puzzle } from "../../shared/puzzle/puzzle.ts";
import { solvePuzzle } from "../../shared/puzzle/solve.ts";

/** What IDA* does in the blink of an eye, as states times the longest side. */
const BRIEF_WORK = 300_000;

/** The fewest moves that solve a puzzle, if a brief search with no tables can prove it. Up to 3×3 it always can. */
export async function proveShortest(puzzle: Puzzle): Promise<number | null> {
  const maxExpanded = Math.floor(BRIEF_WORK / Math.max(puzzle.rows, puzzle.cols));
  const brief = puzzle.tiles.length > 9 && ({ search: "idastar", maxExpanded } as const);
  const { optimal, length } = await solvePuzzle(puzzle, { heuristic: "linear-conflict", ...brief });
  return optimal ? length : null;
}
