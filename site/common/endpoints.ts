import { pictureOptions } from "../../shared/maze/drawing/options.ts";
import { endOptions, mazeOptions } from "../../shared/maze/options.ts";
import { parseOptions } from "../../shared/maze/reading/options.ts";
import { mazeSearchOptions } from "../../shared/maze/solving/options.ts";
import { puzzleOptions } from "../../shared/puzzle/options.ts";
import { puzzlePictureOptions } from "../../shared/puzzle/writers.ts";

/** A route of the API, with the names of the options that it takes. */
export interface Endpoint {
  path: string;
  summary: string;
  names: string[];
}

const drawing = { ...pictureOptions, ...mazeSearchOptions };

const MAIN_FORMATS: Record<"maze" | "puzzle", Record<string, [summary: string, options: object]>> = {
  maze: { json: ["stored form", {}], svg: ["picture", drawing], png: ["picture", drawing], pdf: ["page", drawing] },
  puzzle: { json: ["stored form", {}], svg: ["picture", puzzlePictureOptions] },
};

/** The main downloads, for as long as the API's description of itself is not at hand. */
export function fallbackEndpoints(thing: "maze" | "puzzle", method: "get" | "post"): Endpoint[] {
  const mazeSource = method === "get" ? mazeOptions : { ...parseOptions, ...endOptions };
  const source = thing === "maze" ? mazeSource : puzzleOptions;
  return Object.entries(MAIN_FORMATS[thing]).map(([extension, [summary, options]]) => ({
    path: `/v1/${thing}.${extension}`,
    summary,
    names: Object.keys({ ...source, ...options }),
  }));
}
