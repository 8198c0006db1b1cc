import { pictureToSvg } from "../../drawing/svg.ts";
import { readOptions } from "../../options/read.ts";
import type { Maze } from "../maze.ts";
import { type PictureOptions, pictureOptions } from "./options.ts";
import { drawMaze } from "./picture.ts";

/** The maze as an SVG file. */
export function toSvg(maze: Maze, drawing?: PictureOptions): string {
  return pictureToSvg(drawMaze(maze, readOptions(pictureOptions, drawing)));
}
