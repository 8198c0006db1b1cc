// The searches and the replays. An element loads them the first time that it is to show a solution, or has `replay`.
export { searchMaze } from "../shared/maze/solve.ts";
export { solvedSubjectOf } from "../shared/maze/writers/solution.ts";
export { startReplay } from "./maze/replay/start.ts";
export { replayStyles } from "./maze/replay/styles.ts";
