import type { BuildRecording } from "../../../shared/maze/building/generators/builder.ts";
import type { MazeData } from "../../../shared/maze/model/data.ts";
import { type CheckedMazeOptions, mazeOptions } from "../../../shared/maze/options.ts";
import type { CheckedSearchOptions } from "../../../shared/maze/solving/options.ts";
import { searchMaze } from "../../../shared/maze/solving/solve.ts";
import { readOptions } from "../../../shared/options/read.ts";
import { Recording } from "../../../shared/recording.ts";
import type { Host } from "../../common/host.ts";
import { Replay } from "./index.ts";

/** The label that says why there is no replay. */
export type SkipReason = "tooLong" | "notGenerated";

/** Runs the real algorithm again with a recording, and plays that. */
export function startReplay(
  host: Host,
  kind: "build" | "search",
  maze: MazeData,
  search: CheckedSearchOptions,
  generate: (options: CheckedMazeOptions, recording: BuildRecording) => MazeData,
): Replay | SkipReason {
  const recording = new Recording<never>();
  if (kind === "search") searchMaze(maze, search, recording);
  else {
    // A stored maze may have been edited since its options made it.
    const again = maze.options && generate(readOptions(mazeOptions, maze.options), recording);
    if (!again?.open.every((sides, cell) => sides === maze.open[cell])) return "notGenerated";
  }
  return recording.overflowed ? "tooLong" : new Replay(host, kind, maze, recording);
}
