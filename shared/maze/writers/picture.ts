import type { Picture } from "../../drawing/picture.ts";
import { counted, list } from "../../words.ts";
import type { MazeData } from "../data.ts";
import { NO_CELL } from "../grid.ts";
import { drawSubject } from "./layers.ts";
import type { CheckedPictureOptions } from "./options.ts";
import { solvedSubjectOf } from "./solution.ts";
import type { Subject } from "./subject.ts";

export function drawMaze(maze: MazeData, options: CheckedPictureOptions): Picture {
  return pictureOf(solvedSubjectOf(maze, options.solution), options);
}

export function pictureOf(subject: Subject, options: CheckedPictureOptions): Picture {
  return { ...drawSubject(subject, options), alt: options.alt ?? describeSubject(subject) };
}

export function describeSubject({ grid, start, goals, path }: Subject): string {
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
