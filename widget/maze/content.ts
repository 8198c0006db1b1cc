// Loads or generates the maze. The readers of text and of pictures and the masks are large, so each is imported on first use.

import { mazeWidgetOptions } from "../../shared/elements/maze.ts";
import { buildMaze, chooseSeed } from "../../shared/maze/building/build.ts";
import type { BuildRecording } from "../../shared/maze/building/generators/builder.ts";
import { type Layout, layOut, planWith } from "../../shared/maze/building/plan.ts";
import { LIBRARY_CEILING } from "../../shared/maze/model/ceiling.ts";
import { endsDecideWalls, type MazeData } from "../../shared/maze/model/data.ts";
import { type CheckedMazeOptions, mazeOptions } from "../../shared/maze/options.ts";
import type { parseOptions } from "../../shared/maze/reading/options.ts";
import type { Checked } from "../../shared/options/read.ts";
import { needsSeed } from "../../shared/seed.ts";
import { LazyModule, loadFile, toJsonUrl } from "../common/loading.ts";

const readers = new LazyModule(() => import("../../shared/maze/reading/parse.ts"));
const formats = new LazyModule(() => import("../../shared/image/decode.ts"));
export const storedForms = new LazyModule(() => import("../../shared/maze/model/data-of.ts"));
export const masks = new LazyModule(() => import("../../shared/maze/building/masks/index.ts"));

export async function loadMaze(
  src: string,
  options: Checked<typeof parseOptions>,
  signal: AbortSignal,
): Promise<MazeData> {
  const loading = Promise.all([readers.load(), formats.load()]);
  return loadFile(src, toJsonUrl(src, mazeOptions, mazeWidgetOptions), signal, async (bytes) => {
    await loading;
    if (!formats.module.isPicture(bytes)) return readers.module.readMaze(bytes, options, LIBRARY_CEILING);
    const pictures = new LazyModule(() =>
      Promise.all([import("../../shared/image/parse.ts"), formats.module.loadDecoder(bytes)]),
    );
    await pictures.load();
    return pictures.module[0].readMazeFile(bytes, options, LIBRARY_CEILING);
  });
}

export function hasMask({ mask, maskText }: { mask?: unknown; maskText?: unknown } = {}): boolean {
  return (mask ?? maskText) != null;
}

/** If the options have a mask, load `masks` first. */
function layOutMaze(options: CheckedMazeOptions): Layout {
  const mask = hasMask(options) ? masks.module.readMask(options) : undefined;
  return layOut(planWith(options, mask, LIBRARY_CEILING));
}

export function generateMazeData(options: CheckedMazeOptions, recording?: BuildRecording): MazeData {
  return buildMaze(layOutMaze(options), options, recording);
}

/** Leaves out the given ends, unless they affect the walls, so that moving them does not generate the maze again. */
export function generateWalls(options: CheckedMazeOptions, freshSeed: string): MazeData {
  const seed = needsSeed(options)
    ? chooseSeed(layOutMaze(options), options, options.daily ? undefined : freshSeed)
    : options.seed;
  const ownEnds = endsDecideWalls(options) ? {} : { start: undefined, goal: undefined, goalDistance: undefined };
  return generateMazeData({ ...options, seed, daily: false, ...ownEnds });
}
