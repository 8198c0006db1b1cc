// The replays. An element loads them the first time that it has `replay`.
export { Replay } from "./maze/replay/index.ts";
export { replayStyles } from "./maze/replay/styles.ts";
