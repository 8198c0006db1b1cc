import { pictureToSvg } from "../../drawing/svg.ts";
import { readOptions } from "../../options/read.ts";
import type { MazeData } from "../model/data.ts";
import { dataOf } from "../model/data-of.ts";
import type { Maze } from "../model/maze.ts";
import type { StoredMaze } from "../model/stored.ts";
import { type CheckedPictureOptions, type PictureOptions, pictureOptions } from "./options.ts";
import { drawMaze } from "./picture.ts";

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

/** The same file in pieces, so that a large one need not be held whole. */
export function streamSvg(maze: MazeData, options: CheckedPictureOptions): Iterable<string> {
  return pictureToSvg(drawMaze(maze, options));
}
