// The replays. An element loads them the first time that it has `replay`.
export { startReplay } from "./maze/replay/start.ts";
export { replayStyles } from "./maze/replay/styles.ts";
