import { pictureToSvg } from "../../drawing/svg.ts";
import { readOptions } from "../../options/read.ts";
import type { MazeData } from "../model/data.ts";
import { dataOf, type Maze } from "../model/maze.ts";
import type { StoredMaze } from "../model/stored.ts";
import { type CheckedPictureOptions, type PictureOptions, pictureOptions } from "./options.ts";
import { pictureOf } from "./picture.ts";
import { toSolvedDrawable } from "./solution.ts";
import { traceStrokes } from "./strokes.ts";

/**
 * The maze as an SVG file.
 *
 * @example
 * document.body.innerHTML = toSvg(generateMaze({ shape: "hex" }), { solution: true });
 */
export function toSvg(maze: Maze | StoredMaze, drawing?: PictureOptions): string {
  return writeSvg(dataOf(maze), readOptions(pictureOptions, drawing));
}

export function writeSvg(maze: MazeData, options: CheckedPictureOptions): string {
  return [...streamSvg(maze, options)].join("");
}

export function streamSvg(maze: MazeData, options: CheckedPictureOptions): Iterable<string> {
  const drawable = toSolvedDrawable(maze, options.solution);
  const picture = pictureOf(drawable, options);
  // Only a file goes to a plotter, so the elements do not load what joins its walls.
  const walls = picture.layers.find(({ name }) => name === "walls");
  if (walls && !drawable.geometry.traceCorridors) walls.trace = (pen) => traceStrokes(pen, drawable);
  return pictureToSvg(picture);
}
