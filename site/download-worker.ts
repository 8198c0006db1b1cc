// A web worker that writes one file, so that a large one does not block the page and can be cancelled. It replies
// with the file, or with an error message.
import { mazeFormats, optionsOf, solutionToDraw, withSolution } from "../shared/export/formats.ts";
import { withEnds } from "../shared/maze/model/data.ts";
import { dataOf } from "../shared/maze/model/data-of.ts";
import { endOptions } from "../shared/maze/options.ts";
import { only, readOptions } from "../shared/options/read.ts";
import { type PictureOptions, puzzleFormats } from "../shared/puzzle/writers.ts";
import type { FileJob } from "./common/download.ts";

async function write({ subject, extension, values }: FileJob): Promise<Blob> {
  if ("puzzle" in subject) {
    const format = puzzleFormats[extension];
    const options = readOptions(format.options, only(format.options, values));
    return new Blob([format.write(subject.puzzle, options as PictureOptions)], { type: format.mediaType });
  }
  const format = mazeFormats[extension];
  const options = readOptions(optionsOf(format), only(optionsOf(format), values));
  const maze = withEnds(dataOf(subject.maze), readOptions(endOptions, subject.ends));
  const contents = await format.write(maze, withSolution(options, solutionToDraw(maze, options)));
  return new Blob([contents as BlobPart], { type: format.mediaType });
}

addEventListener("message", async ({ data }) => postMessage(await write(data).catch(({ message }: Error) => message)));
