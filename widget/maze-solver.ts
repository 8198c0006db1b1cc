// The searches. An element loads them the first time that it is to show a solution.
export { searchMaze } from "../shared/maze/solve.ts";
export { solvedSubjectOf } from "../shared/maze/writers/solution.ts";
