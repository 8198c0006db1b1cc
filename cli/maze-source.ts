import { readMazeFile } from "../shared/image/parse.ts";
import { buildMaze } from "../shared/maze/build.ts";
import { LIBRARY_CEILING } from "../shared/maze/ceiling.ts";
import { type MazeData, withEnds } from "../shared/maze/data.ts";
import { planMaze } from "../shared/maze/generate.ts";
import { StepBudget } from "../shared/maze/generators/random-walk.ts";
import { endOptions } from "../shared/maze/options.ts";
import { layOut } from "../shared/maze/plan.ts";
import { parseOptions } from "../shared/maze/readers/options.ts";
import type { Checked, Unchecked } from "../shared/options/read.ts";
import { refuseOthers } from "./flags.ts";
import type { Source } from "./items.ts";
import { generatingOptions, withMaskFromFile } from "./mask-file.ts";
import { readBytes } from "./read.ts";

/** All that says which maze is meant. */
export const sourceOptions = { ...generatingOptions, ...parseOptions };

export function mazeSource(flags: Unchecked): Source<MazeData> {
  const options = flags as Checked<typeof sourceOptions>;
  return {
    async generator() {
      refuseOthers(sourceOptions, options, generatingOptions, "without a FILE");
      const layout = layOut(planMaze(await withMaskFromFile(options)));
      // A budget for each, so that a seed fares in a batch as it does alone.
      return (seeding) =>
        buildMaze({ ...layout, budget: new StepBudget(LIBRARY_CEILING) }, { ...layout.options, ...seeding });
    },
    fileReader() {
      refuseOthers(sourceOptions, options, { ...endOptions, ...parseOptions }, "with a FILE, which has its own maze");
      return async (file) => withEnds(await readMazeFile(await readBytes(file), options, LIBRARY_CEILING), options);
    },
    bytesOf: (maze) => maze.open,
  };
}
