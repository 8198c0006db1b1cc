// A web worker that reads or solves a picture of a maze, so that a large photograph does not block the page.
import type { InputError } from "../shared/errors.ts";
import { parseMazeImage } from "../shared/image/parse.ts";
import { drawWay } from "../shared/image/solving/draw-way.ts";
import { imageSolveOptions, solvePixels } from "../shared/image/solving/solve.ts";
import { readOptions } from "../shared/options/read.ts";
import type { PictureJob, PictureReply } from "./picture/jobs.ts";

async function run(job: PictureJob): Promise<PictureReply> {
  if (job.task === "read") return { maze: (await parseMazeImage(job.pixels)).toJSON() };
  const answer = solvePixels(job.pixels, readOptions(imageSolveOptions, job.choices));
  return { answer, drawn: drawWay(job.pixels, answer) };
}

addEventListener("message", async ({ data }: MessageEvent<PictureJob>) => {
  postMessage(await run(data).catch(({ message, option }: InputError) => ({ refusal: { message, option } })));
});
