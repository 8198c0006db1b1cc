import { readMazeFile } from "../shared/image/parse.ts";
import { LIBRARY_CEILING } from "../shared/maze/ceiling.ts";
import { type MazeData, withEnds } from "../shared/maze/data.ts";
import { buildMaze } from "../shared/maze/generate.ts";
import { endOptions } from "../shared/maze/options.ts";
import { layOut, planMaze } from "../shared/maze/plan.ts";
import { parseOptions } from "../shared/maze/readers/options.ts";
import type { Checked } from "../shared/options/read.ts";
import type { Call } from "./command.ts";
import { readBytes } from "./files.ts";
import { refuseOthers } from "./flags.ts";
import { generatingOptions, withMaskFromFile } from "./mask-file.ts";

/** All that says which maze is meant. */
export const sourceOptions = { ...generatingOptions, ...parseOptions };

/** The maze in `file`, or with no file a generated one. */
export async function loadMaze({ file, ...call }: Call): Promise<MazeData> {
  const options = call.options as Checked<typeof sourceOptions>;
  if (file === undefined) {
    refuseOthers(sourceOptions, options, generatingOptions, "without a FILE");
    return buildMaze(layOut(planMaze(await withMaskFromFile(options))));
  }
  refuseOthers(sourceOptions, options, { ...endOptions, ...parseOptions }, "with a FILE, which has its own maze");
  return withEnds(await readMazeFile(await readBytes(file), options, LIBRARY_CEILING), options);
}
