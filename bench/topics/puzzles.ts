import { readFileSync } from "node:fs";
import {
  generatePuzzle,
  type Puzzle,
  type PuzzleOptions,
  type SolvePuzzleOptions,
  solvePuzzle,
} from "mazewright/puzzle";
import type { Row } from "../table.ts";
import { findBareLoops, findFile } from "../yardsticks.ts";

const SLOWEST_MS = 5000;

interface Published {
  puzzles: Puzzle[];
  /** The sum of the published shortest lengths. */
  optimum: number;
}

/** Each line is a number, the tiles and the shortest length. */
function readPublished(name: string, goal: PuzzleOptions["goal"]): Published | undefined {
  const file = findFile(`puzzles/${name}`, `the boards of ${name}`);
  if (!file) return undefined;
  const lines = (readFileSync(file, "utf8").match(/^\d.*/gm) ?? []).map((line) => line.trim().split(/\s+/).map(Number));
  return {
    puzzles: lines.map((numbers) => generatePuzzle({ tiles: numbers.slice(1, -1), goal })),
    optimum: lines.reduce((sum, numbers) => sum + numbers[numbers.length - 1], 0),
  };
}

function drawn(count: number, options: PuzzleOptions): Puzzle[] {
  return Array.from({ length: count }, (_, seed) => generatePuzzle({ ...options, seed }));
}

async function solveAll(puzzles: Puzzle[]): Promise<{ moves: number; expanded: number; ms: number; each: number }> {
  const start = performance.now();
  let [moves, expanded] = [0, 0];
  for (const puzzle of puzzles) {
    const answer = await solvePuzzle(puzzle);
    if (answer.status !== "solved") throw new Error(`${puzzle.tiles} is ${answer.status}.`);
    moves += answer.length;
    expanded += answer.stats.expanded;
  }
  const ms = performance.now() - start;
  return { moves, expanded, ms, each: ms / puzzles.length };
}

async function atHighestBudget(work: string, puzzle: Puzzle, options: SolvePuzzleOptions): Promise<Row> {
  const start = performance.now();
  await solvePuzzle(puzzle, options);
  return { work: `${work}, at the API's highest budget`, ours: performance.now() - start, target: SLOWEST_MS };
}

export default async function* puzzles(): AsyncGenerator<Row> {
  // First, so that the time includes loading the tables.
  const korf = readPublished("korf100.txt", "blank-first");
  const bare = await findBareLoops("Korf's 100 against plain IDA*");
  if (korf) {
    const { moves, expanded, ms } = await solveAll(korf.puzzles);
    if (bare) {
      const start = performance.now();
      bare.plainIdaStar(korf.puzzles[0].tiles);
      const yardstick = performance.now() - start;
      yield { work: "Korf's 100, against plain IDA* on the first alone", ours: ms, yardstick, target: 0.4 };
    }
    yield { work: "Korf's 100, against the optimum", ours: moves, yardstick: korf.optimum, unit: "moves", target: 1 };
    yield { work: "Korf's 100, visited", ours: expanded / 1e6, unit: "million states", target: 10 };
  }
  yield { work: "a random 4×4 with the snail goal, mean of 100", ours: (await solveAll(drawn(100, { size: 4 }))).each };

  const larger = readPublished("korf-felner-50.txt", "blank-first");
  if (larger) {
    const { moves, each } = await solveAll(larger.puzzles);
    yield {
      work: "Korf and Felner's 50 5×5, against the optimum",
      ours: moves,
      yardstick: larger.optimum,
      unit: "moves",
      target: 1.035,
    };
    yield { work: "Korf and Felner's 50 5×5, each", ours: each, target: 1000 };
  }
  const hardest = readPublished("fifteen-80.txt", "blank-last");
  if (hardest) {
    const { moves, each } = await solveAll(hardest.puzzles.slice(0, 3));
    yield {
      work: "a hardest 4×4, against the optimum, mean of 3",
      ours: moves / 3,
      yardstick: hardest.optimum / hardest.puzzles.length,
      unit: "moves",
    };
    yield { work: "a hardest 4×4, each", ours: each, target: SLOWEST_MS };
    yield await atHighestBudget("a hardest 4×4 with linear-conflict", hardest.puzzles[0], {
      heuristic: "linear-conflict",
      maxExpanded: 60_000_000,
    });
  }
  const { moves, each } = await solveAll(drawn(10, { size: 10 }));
  yield { work: "a random 10×10, mean of 10", ours: moves / 10, unit: "moves", target: 1600 };
  yield { work: "a random 10×10, each", ours: each, target: 2000 };
  yield { work: "a random 32×32", ours: (await solveAll(drawn(1, { size: 32 }))).each, target: SLOWEST_MS };
  for (const [search, shuffle] of [
    ["idastar", 400],
    ["auto", 5000],
  ] as const) {
    const puzzle = generatePuzzle({ size: 32, seed: 1, shuffle });
    yield await atHighestBudget(`a 32×32 shuffled by ${shuffle} moves, ${search}`, puzzle, {
      search,
      maxExpanded: 7_500_000,
    });
  }
}
