import type { Picture } from "../../drawing/picture.ts";
import { counted, list } from "../../words.ts";
import type { MazeData } from "../model/data.ts";
import { NO_CELL } from "../model/grid.ts";
import type { DrawableMaze } from "./drawable.ts";
import { drawLayers } from "./layers.ts";
import type { CheckedPictureOptions } from "./options.ts";
import { toSolvedDrawable } from "./solution.ts";

export function drawMaze(maze: MazeData, options: CheckedPictureOptions): Picture {
  const drawable = toSolvedDrawable(maze, options.solution);
  return { ...drawLayers(drawable, options), alt: options.alt ?? describeMaze(drawable) };
}

/** The default text alternative. */
export function describeMaze({ grid, start, goals, path }: DrawableMaze): string {
  const { shape, dimensions } = grid.topology;
  const size = dimensions.map((noun, i) => counted([grid.rows, grid.cols][i], noun));
  const place = (cell: number): string => String(grid.placeOf(cell));
  const sentences = [`A ${shape} maze of ${list(size, "and")}.`];
  if (start !== NO_CELL) sentences.push(`The start is at ${place(start)}.`);
  if (goals.length > 4) sentences.push(`There are ${goals.length} goals.`);
  else if (goals.length > 0) sentences.push(`The goal is at ${list(goals.map(place), "or")}.`);
  if (path) sentences.push(`A line shows a way of ${counted(path.length - 1, "move")}.`);
  return sentences.join(" ");
}
