import { withEnds } from "../shared/maze/ends.ts";
import { generateMaze } from "../shared/maze/generate.ts";
import type { Maze } from "../shared/maze/maze.ts";
import { endOptions } from "../shared/maze/options.ts";
import { parseMaze } from "../shared/maze/parse.ts";
import { parseOptions } from "../shared/maze/readers/options.ts";
import { only, readPart, type Unchecked } from "../shared/options/read.ts";
import { readText } from "./files.ts";
import { refuseOthers } from "./flags.ts";
import { generatingOptions, withMaskFromFile } from "./mask-file.ts";

/** All that says which maze is meant. */
export const sourceOptions = { ...generatingOptions, ...parseOptions };

/** The maze in `file`, or with no file a generated one. */
export async function loadMaze(all: Unchecked, file: string | undefined): Promise<Maze> {
  const options = only(sourceOptions, all);
  if (file === undefined) {
    refuseOthers(options, generatingOptions, "without a FILE");
    return generateMaze(await withMaskFromFile(options));
  }
  refuseOthers(options, { ...endOptions, ...parseOptions }, "with a FILE, which has its own maze");
  const maze = parseMaze(await readText(file), only(parseOptions, options));
  return withEnds(maze, readPart(endOptions, options));
}
