import { least } from "../../arrays.ts";
import { measureWay } from "../measure.ts";
import { breadthFirst } from "../model/breadth-first.ts";
import type { MazeData } from "../model/data.ts";
import type { CheckedMazeOptions } from "../options.ts";

/** How many mazes `difficulty` chooses among. */
export const CANDIDATES = 15;

/**
 * Which of a seed's candidate mazes has the difficulty that is asked for. Each is scored between its own ends, and only one is
 * held at a time. `build` gives a candidate, and `placeGoal` moves its goal to `goalDistance`.
 */
export function chooseCandidate(
  { difficulty, goalDistance }: CheckedMazeOptions,
  build: (index: number) => MazeData,
  placeGoal: (maze: MazeData) => MazeData,
): number {
  const scored: { index: number; score: number; hasWrongTurn: boolean }[] = [];
  const tooShort: { index: number; longestWay: number }[] = [];
  for (let index = 0; index < CANDIDATES; index++) {
    const maze = build(index);
    const longestWay = goalDistance ? longestWayFromStart(maze) : Infinity;
    if (goalDistance && longestWay < goalDistance) tooShort.push({ index, longestWay });
    else {
      const { difficulty: score, wrongTurns } = measureWay(placeGoal(maze)) ?? { difficulty: 0, wrongTurns: 0 };
      scored.push({ index, score, hasWrongTurn: wrongTurns > 0 });
    }
  }
  // Placing this one's goal fails too, with an error that gives the largest goalDistance that would do.
  if (scored.length === 0) return least(tooShort, ({ longestWay }) => -longestWay).index;

  scored.sort((a, b) => a.score - b.score);
  if (difficulty === "easy") return (scored.find(({ hasWrongTurn }) => hasWrongTurn) ?? scored[0]).index;
  return scored[difficulty === "medium" ? scored.length >> 1 : scored.length - 1].index;
}

function longestWayFromStart({ grid, open, start }: MazeData): number {
  const { distances, order } = breadthFirst(grid, open, [start]);
  return distances[order[order.length - 1]];
}
