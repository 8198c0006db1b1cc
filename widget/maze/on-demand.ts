// What needs code that is fetched on first use: the readers of files, and the replays.

import { LIBRARY_CEILING } from "../../shared/maze/ceiling.ts";
import type { MazeData } from "../../shared/maze/data.ts";
import { mazeOptions } from "../../shared/maze/options.ts";
import type { parseOptions } from "../../shared/maze/readers/options.ts";
import type { Checked } from "../../shared/options/read.ts";
import { asStoredForm, explainAbsence, fetchBytes } from "../common/loading.ts";

type Replays = typeof import("../maze-replay.ts");

let loaded: Replays | Error | undefined;

export async function loadMaze(
  src: string,
  options: Checked<typeof parseOptions>,
  signal: AbortSignal,
): Promise<MazeData> {
  const [bytes, { readMaze }] = await Promise.all([
    fetchBytes(asStoredForm(src, mazeOptions), signal),
    import("../maze-readers.ts").catch(explainAbsence),
  ]);
  return readMaze(bytes, options, LIBRARY_CEILING);
}

/** Fetches the code of the replays, and gives an element the styles that come with it. */
export async function loadReplays({ adoptedStyleSheets }: ShadowRoot): Promise<void> {
  loaded ??= await import("../maze-replay.ts").catch((error: Error) => error);
  if (loaded instanceof Error) return;
  const sheet = loaded.replayStyles.styleSheet as CSSStyleSheet;
  if (!adoptedStyleSheets.includes(sheet)) adoptedStyleSheets.push(sheet);
}

/** The code that `loadReplays` fetched. */
export function replays(): Replays {
  return !loaded || loaded instanceof Error ? explainAbsence(loaded as Error) : loaded;
}
