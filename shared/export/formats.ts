import type { Maze } from "../maze/maze.ts";
import { type MazeAnswer, mazeSearchOptions, solveMaze } from "../maze/solve.ts";
import { pictureOptions, solutionOption } from "../maze/writers/options.ts";
import { toSvg } from "../maze/writers/svg.ts";
import { textOptions, toText } from "../maze/writers/text.ts";
import { type OptionSet, only, readPart, refuseGiven, type Unchecked } from "../options/read.ts";
import { toPdf } from "./pdf/index.ts";
import { toPng } from "./png/index.ts";
import { toTiled } from "./tiled.ts";
import { makeTileset, TILESET } from "./tileset.ts";

export type FileContents = string | Uint8Array;

/** A kind of file that a maze can be written as. */
export interface MazeFormat {
  /** Completes "A maze as …". */
  about: string;
  mediaType: string;
  options: OptionSet;
  write(maze: Maze, drawing: Unchecked): FileContents | Promise<FileContents>;
  /** Its cost grows with its pixels. */
  isRaster?: true;
  /** A file that this one refers to, and expects to find beside it. */
  companion?: { name: string; make(): Promise<Uint8Array> };
}

/** By file extension. The API and the command line offer whatever stands here. */
export const mazeFormats: Record<string, MazeFormat> = {
  json: { about: "its stored form", mediaType: "application/json", options: {}, write: (maze) => JSON.stringify(maze) },
  txt: { about: "text", mediaType: "text/plain; charset=utf-8", options: textOptions, write: toText },
  svg: { about: "an SVG picture", mediaType: "image/svg+xml", options: pictureOptions, write: toSvg },
  png: { about: "a PNG picture", mediaType: "image/png", options: pictureOptions, write: toPng, isRaster: true },
  pdf: { about: "a PDF page", mediaType: "application/pdf", options: pictureOptions, write: toPdf },
  tmj: {
    about: "a map for Tiled",
    mediaType: "application/json",
    options: solutionOption,
    write: toTiled,
    companion: { name: TILESET.image, make: makeTileset },
  },
};

/** A format's own options and, if it can show a solution, those of the search for one. */
export function optionsOf(format: MazeFormat): OptionSet {
  return "solution" in format.options ? { ...format.options, ...mazeSearchOptions } : format.options;
}

/** The answer to draw, if the options ask for a solution. */
export function answerToDraw(maze: Maze, options: Unchecked): MazeAnswer | undefined {
  const search = only(mazeSearchOptions, options);
  if (options.solution === undefined) refuseGiven(search, "without solution, as there is no search to apply it to");
  return readPart(solutionOption, options).solution ? solveMaze(maze, search) : undefined;
}

export function writeMaze(
  maze: Maze,
  format: MazeFormat,
  options: Unchecked,
  solution?: MazeAnswer,
): FileContents | Promise<FileContents> {
  return format.write(maze, { ...only(format.options, options), ...(solution && { solution }) });
}
