import type { MazeData } from "../../shared/maze/data.ts";
import { buildMaze } from "../../shared/maze/generate.ts";
import { mazeOptions } from "../../shared/maze/options.ts";
import { layOut, planMaze } from "../../shared/maze/plan.ts";
import { type CheckedSearchOptions, searchMaze } from "../../shared/maze/solve.ts";
import { readOptions } from "../../shared/options/read.ts";
import { Recording } from "../../shared/recording.ts";
import { explainAbsence } from "../common/loading.ts";
import type { Replay } from "./replay/index.ts";

/** The label that says why there is no replay. */
export type Excuse = "tooLong" | "notGenerated";

let loaded: typeof import("../maze-replay.ts") | Error | undefined;

/** Fetches the code that `startReplay` needs, and gives an element the styles that come with it. */
export async function loadReplays({ adoptedStyleSheets }: ShadowRoot): Promise<void> {
  loaded ??= await import("../maze-replay.ts").catch((error: Error) => error);
  if (loaded instanceof Error) return;
  const sheet = loaded.replayStyles.styleSheet as CSSStyleSheet;
  if (!adoptedStyleSheets.includes(sheet)) adoptedStyleSheets.push(sheet);
}

/** Runs the real algorithm again with a recorder, and shows the record. */
export function startReplay(
  kind: "build" | "search",
  maze: MazeData,
  search: CheckedSearchOptions,
  update: () => void,
): Replay | Excuse {
  if (!loaded || loaded instanceof Error) return explainAbsence(loaded as Error);
  const recording = new Recording<never>();
  if (kind === "search") searchMaze(maze, search, recording);
  else {
    // A stored maze may have been edited since its options made it.
    const again =
      maze.options && buildMaze(layOut(planMaze(readOptions(mazeOptions, maze.options))), undefined, recording);
    if (!again?.open.every((sides, cell) => sides === maze.open[cell])) return "notGenerated";
  }
  return recording.overflowed ? "tooLong" : new loaded.Replay(kind, maze, recording, update);
}
