// The two modules that are fetched on first use, and the work that needs them. They must share no chunk: a retry
// gives only the module itself a new URL, so a shared chunk that had failed would stay failed.

import { mazeWidgetOptions } from "../../shared/elements/maze.ts";
import { buildMaze } from "../../shared/maze/building/build.ts";
import type { BuildRecording } from "../../shared/maze/building/generators/builder.ts";
import { layOut, planWith } from "../../shared/maze/building/plan.ts";
import { LIBRARY_CEILING } from "../../shared/maze/model/ceiling.ts";
import type { MazeData } from "../../shared/maze/model/data.ts";
import { type CheckedMazeOptions, mazeOptions } from "../../shared/maze/options.ts";
import type { parseOptions } from "../../shared/maze/reading/options.ts";
import type { Checked } from "../../shared/options/read.ts";
import { asStoredForm } from "../common/api-link.ts";
import { LazyModule } from "../common/lazy-module.ts";
import { loadFile } from "../common/loading.ts";

export const readers = new LazyModule(() => import("../maze-readers.ts"));
export const solver = new LazyModule(() => import("../maze-solve-and-replay.ts"));

export async function loadMaze(
  src: string,
  options: Checked<typeof parseOptions>,
  signal: AbortSignal,
): Promise<MazeData> {
  const loading = readers.load();
  return loadFile(src, asStoredForm(src, mazeOptions, mazeWidgetOptions), signal, async (bytes) => {
    await loading;
    return readers.module.readMaze(bytes, options, LIBRARY_CEILING);
  });
}

export function hasMask({ mask, maskText }: { mask?: unknown; maskText?: unknown } = {}): boolean {
  return (mask ?? maskText ?? undefined) !== undefined;
}

/** Options that have a mask need `readers` to be loaded. */
export function generate(options: CheckedMazeOptions, recording?: BuildRecording): MazeData {
  const mask = hasMask(options) ? readers.module.readMask(options) : undefined;
  return buildMaze(layOut(planWith(options, mask, LIBRARY_CEILING)), options, recording);
}

/** Gives an element the styles that come with the replays. */
export function adoptReplayStyles({ adoptedStyleSheets }: ShadowRoot): void {
  const sheet = solver.module.replayStyles.styleSheet as CSSStyleSheet;
  if (!adoptedStyleSheets.includes(sheet)) adoptedStyleSheets.push(sheet);
}
