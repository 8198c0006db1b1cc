// What needs code that is fetched on first use: the readers of files, and the replays.

import { LIBRARY_CEILING } from "../../shared/maze/ceiling.ts";
import type { MazeData } from "../../shared/maze/data.ts";
import { buildMaze } from "../../shared/maze/generate.ts";
import { mazeOptions } from "../../shared/maze/options.ts";
import { layOut, planMaze } from "../../shared/maze/plan.ts";
import type { parseOptions } from "../../shared/maze/readers/options.ts";
import { type CheckedSearchOptions, searchMaze } from "../../shared/maze/solve.ts";
import { type Checked, readOptions } from "../../shared/options/read.ts";
import { Recording } from "../../shared/recording.ts";
import type { Host } from "../common/host.ts";
import { asStoredForm, explainAbsence, fetchText } from "../common/loading.ts";
import type { Replay } from "./replay/index.ts";

/** The label that says why there is no replay. */
export type SkipReason = "tooLong" | "notGenerated";

let loaded: typeof import("../maze-replay.ts") | Error | undefined;

export async function loadMaze(
  src: string,
  options: Checked<typeof parseOptions>,
  signal: AbortSignal,
): Promise<MazeData> {
  const [text, { readMaze }] = await Promise.all([
    fetchText(asStoredForm(src, mazeOptions), signal),
    import("../maze-readers.ts").catch(explainAbsence),
  ]);
  return readMaze(text, options, LIBRARY_CEILING);
}

/** Fetches the code that `startReplay` needs, and gives an element the styles that come with it. */
export async function loadReplays({ adoptedStyleSheets }: ShadowRoot): Promise<void> {
  loaded ??= await import("../maze-replay.ts").catch((error: Error) => error);
  if (loaded instanceof Error) return;
  const sheet = loaded.replayStyles.styleSheet as CSSStyleSheet;
  if (!adoptedStyleSheets.includes(sheet)) adoptedStyleSheets.push(sheet);
}

/** Runs the real algorithm again with a recorder, and shows the record. */
export function startReplay(
  host: Host,
  kind: "build" | "search",
  maze: MazeData,
  search: CheckedSearchOptions,
): Replay | SkipReason {
  if (!loaded || loaded instanceof Error) return explainAbsence(loaded as Error);
  const recording = new Recording<never>();
  if (kind === "search") searchMaze(maze, search, recording);
  else {
    // A stored maze may have been edited since its options made it.
    const again =
      maze.options && buildMaze(layOut(planMaze(readOptions(mazeOptions, maze.options))), undefined, recording);
    if (!again?.open.every((sides, cell) => sides === maze.open[cell])) return "notGenerated";
  }
  return recording.overflowed ? "tooLong" : new loaded.Replay(host, kind, maze, recording);
}
