// The searches and the replays. <maze-widget> imports this on first use, for a solution or for `replay`.

export { toSolvedDrawable } from "../../shared/maze/drawing/solution.ts";
export { searchMaze } from "../../shared/maze/solving/solve.ts";
export { startReplay } from "./replay/index.ts";
export { replayStyles } from "./replay/styles.ts";
