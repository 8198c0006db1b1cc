import { isDeepStrictEqual } from "node:util";
import { InputError } from "../../shared/errors.ts";
import type { FileContents } from "../../shared/export/formats.ts";
import { readMazeFile } from "../../shared/image/parse.ts";
import { buildMaze, chooseSeed } from "../../shared/maze/building/build.ts";
import { planMaze } from "../../shared/maze/building/generate.ts";
import { layOut, type Plan } from "../../shared/maze/building/plan.ts";
import { LIBRARY_CEILING } from "../../shared/maze/model/ceiling.ts";
import { type MazeData, withEnds } from "../../shared/maze/model/data.ts";
import { storeMaze } from "../../shared/maze/model/stored.ts";
import { endOptions } from "../../shared/maze/options.ts";
import { parseOptions } from "../../shared/maze/reading/options.ts";
import { readMaze } from "../../shared/maze/reading/parse.ts";
import { type Checked, readOptions, type Unchecked } from "../../shared/options/read.ts";
import { needsSeed, settleSeed } from "../../shared/seed.ts";
import { refuseUnusable } from "../arguments/command.ts";
import type { SeedReporter } from "../output/stderr.ts";
import { catchInputError, type ItemSource } from "./items.ts";
import { atLine, parseRow } from "./json-lines.ts";
import { generatingOptions, withMaskFromFile } from "./masks-and-icons.ts";
import { readBytes } from "./read.ts";

/** The options for generating a maze, and those for reading one. */
export const sourceOptions = { ...generatingOptions, ...parseOptions };

/** Whether making this maze can take long enough for the user to interrupt it. */
export function isSlowToGenerate(plan: Plan): boolean {
  return plan.size.cells > 10_000;
}

export function mazeSource(flags: Unchecked, reportSeed: SeedReporter): ItemSource<MazeData> {
  const options = flags as Checked<typeof sourceOptions>;
  return {
    async generator() {
      refuseUnusable(sourceOptions, options, generatingOptions, "without a FILE");
      const plan = planMaze(await withMaskFromFile(options));
      const layout = layOut(plan);
      return (seeding) => {
        // With goalDistance, the seed is not known until a maze with a way so long is found.
        const seed = !seeding && needsSeed(options) ? chooseSeed(layout) : settleSeed(seeding ?? options);
        if (isSlowToGenerate(plan)) reportSeed(options, seed);
        return buildMaze(layout, { ...layout.options, seed, daily: false });
      };
    },
    fileReader() {
      refuseUnusable(sourceOptions, options, { ...endOptions, ...parseOptions }, "with a FILE, which has its own maze");
      return async (file) => withEnds(await readMazeFile(await readBytes(file), options, LIBRARY_CEILING), options);
    },
    lineReader() {
      refuseUnusable(sourceOptions, options, { ...endOptions, ...parseOptions }, "with lines that give the mazes");
      return (text, line) => {
        const row = parseRow(text, line);
        return atLine(line, () => withEnds(readMaze(row, options, LIBRARY_CEILING), options));
      };
    },
    // It needs a word, or a drawing with walls of # would be skipped in silence.
    comment: /^\s*#+\s*\p{L}{2}|^\s*# [^#]+$/u,
    bytesOf: (maze) => maze.open,
  };
}

/** Whether parsing `contents` gives the same walls, ends and costs as `maze`. Metadata may differ. */
export async function readsBackAs(contents: FileContents, maze: MazeData): Promise<boolean> {
  const copy = await catchInputError(() =>
    readMazeFile(Buffer.from(contents), readOptions(parseOptions), LIBRARY_CEILING),
  );
  const essentials = (data: MazeData): object => ({
    ...storeMaze(data),
    version: undefined,
    options: undefined,
    rooms: undefined,
  });
  return !(copy instanceof InputError) && isDeepStrictEqual(essentials(copy), essentials(maze));
}
