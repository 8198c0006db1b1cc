export type { Expansion } from "./observer.ts";
export type { Problem, Successor } from "./problem/problem.ts";
export { type ProblemAnswer, type SolveOptions, solve } from "./problem/solve.ts";
export type { TraceEvent } from "./trace.ts";
