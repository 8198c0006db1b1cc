// Solves a posted picture on its pixels, so the maze in it needs no grid.

import type { Pixels } from "../../shared/drawing/picture.ts";
import { imageHelp } from "../../shared/help/image.ts";
import { decodePicture } from "../../shared/image/decode.ts";
import { encodePng } from "../../shared/image/encode.ts";
import { drawWay } from "../../shared/image/solving/draw-way.ts";
import { type ImageAnswer, imageSolveOptions, solvePixels } from "../../shared/image/solving/solve.ts";
import { Problem } from "../http/replies.ts";
import type { Contents } from "../http/streaming.ts";
import { API_STEPS } from "../limits/allowance.ts";
import type { Endpoint } from "./endpoint.ts";

type ImageEndpoint = Endpoint<typeof imageSolveOptions>;

function solving(
  write: (answer: ImageAnswer, pixels: Pixels) => Contents | Promise<Contents>,
): Omit<ImageEndpoint, "path" | "summary" | "mediaType"> {
  return {
    method: "POST",
    options: imageSolveOptions,
    help: imageHelp,
    prepare: ({ body, options, ceilings, work }) => ({
      seeded: false,
      async run() {
        work.spend(API_STEPS.largeTask);
        // A search on the pixels takes about twice the memory that reading a grid does.
        const pixels = await decodePicture(body, Math.floor(ceilings.pixels / 2));
        return write(solvePixels(pixels, options), pixels);
      },
    }),
  };
}

const asAnswer: ImageEndpoint = {
  ...solving((answer) => JSON.stringify(answer)),
  path: "/v1/image/solution",
  summary: "Solve the picture of a maze in the body",
  mediaType: "application/json",
};

const asPicture: ImageEndpoint = {
  ...solving((answer, pixels) => {
    if (answer.status === "solved") return encodePng(drawWay(pixels, answer));
    throw new Problem(422, `There is no way from ${answer.start} to ${answer.goal}, so there is none to draw.`, {
      members: { answer },
    });
  }),
  path: "/v1/image/solution.png",
  summary: "Get the picture in the body with its way drawn on it",
  mediaType: "image/png",
  problems: { 422: "there is no way to draw, and answer has the ends" },
};

export const imageEndpoints: Endpoint[] = [asAnswer, asPicture];
