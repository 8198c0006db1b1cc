import type { Cell } from "../../shared/maze/cell.ts";
import type { Maze } from "../../shared/maze/maze.ts";
import type { Say } from "../common/labels.ts";
import type { MazeLabels } from "./labels.ts";

export type SayMaze = Say<MazeLabels>;

export function sayPlace(say: SayMaze, { grid }: Maze, [x, y]: Cell): string {
  return say(grid.shape.rings ? "roundPlace" : "place", { x, y, row: y + 1, col: x + 1 });
}

export function saySide(say: SayMaze, { grid }: Maze, side: number): string {
  const [, name, number] = grid.shape.sides[side].match(/^(.+?)(?:-(\d))?$/) as string[];
  return say(name as keyof MazeLabels, { number });
}

/** The text alternative. Of many goals it names the first few. */
export function sayMaze(say: SayMaze, maze: Maze): string {
  const size = say(maze.grid.shape.rings ? "roundMaze" : "maze", maze);
  if (!maze.start || maze.goals.length === 0) return size;
  const [start, ...goals] = [maze.start, ...maze.goals.slice(0, 4)].map((cell) => sayPlace(say, maze, cell));
  return `${size} ${say("ends", { start, goal: goals.join("; ") })}`;
}
