export type { Move } from "./board.ts";
export { generatePuzzle } from "./generate.ts";
export type { PuzzleOptions } from "./options.ts";
export { type ParsePuzzleOptions, parsePuzzle } from "./parse.ts";
export type { Puzzle } from "./puzzle.ts";
export type { Progress } from "./run.ts";
export { type PuzzleAnswer, type SolvePuzzleOptions, solvePuzzle } from "./solve.ts";
export type { PuzzleState } from "./states.ts";
