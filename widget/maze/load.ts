import { mazeOptions } from "../../shared/maze/options.ts";
import type { ParseMazeOptions } from "../../shared/maze/readers/options.ts";
import type { StoredMaze } from "../../shared/maze/stored.ts";
import { asStoredForm, explainAbsence, fetchText } from "../common/loading.ts";

/** The maze at `src`. It comes in the stored form, since the readers have classes of their own. */
export async function loadMaze(src: string, options: ParseMazeOptions, signal: AbortSignal): Promise<StoredMaze> {
  const [text, { parseMaze }] = await Promise.all([
    fetchText(asStoredForm(src, mazeOptions), signal),
    import("../maze-readers.ts").catch(explainAbsence),
  ]);
  return parseMaze(text, options).toJSON();
}
