// The searches and the replays. An element loads them the first time that it is to show a solution, or has `replay`.

export { toSolvedDrawable } from "../shared/maze/drawing/solution.ts";
export { searchMaze } from "../shared/maze/solving/solve.ts";
export { startReplay } from "./maze/replay/start.ts";
export { replayStyles } from "./maze/replay/styles.ts";
