import { pictureToSvg } from "../../drawing/svg.ts";
import { readOptions } from "../../options/read.ts";
import type { MazeData } from "../data.ts";
import { dataOf, type Maze } from "../maze.ts";
import type { StoredMaze } from "../stored.ts";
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
  return pictureToSvg(drawMaze(maze, options));
}
