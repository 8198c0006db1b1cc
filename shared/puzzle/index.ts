export type { TraceEvent } from "../search/trace.ts";
export type { Move } from "./board.ts";
export { generatePuzzle } from "./generate.ts";
export type { PuzzleOptions } from "./options.ts";
export type { Puzzle } from "./puzzle.ts";
export { type ParsePuzzleOptions, parsePuzzle } from "./reading/parse.ts";
export type { Progress } from "./solving/run.ts";
export { type PuzzleAnswer, type SolvePuzzleOptions, solvePuzzle } from "./solving/solve.ts";
export type { PuzzleState } from "./solving/states.ts";
