import type { Cell } from "../../shared/maze/cell.ts";
import type { MazeData } from "../../shared/maze/data.ts";
import type { Say } from "../common/labels.ts";
import type { MazeLabels } from "./labels.ts";

export type SayMaze = Say<MazeLabels>;

export function sayPlace(say: SayMaze, { grid }: MazeData, [x, y]: Cell): string {
  return say(grid.topology.dimensions[0] === "ring" ? "roundPlace" : "place", { x, y, row: y + 1, col: x + 1 });
}

export function saySide(say: SayMaze, { grid }: MazeData, side: number): string {
  const [, name, number] = grid.topology.sides[side].match(/^(.+?)(?:-(\d))?$/) as string[];
  return say(name as keyof MazeLabels, { number });
}

/** The text alternative. Of many goals it names the first few. */
export function sayMaze(say: SayMaze, maze: MazeData): string {
  const size = say(maze.grid.topology.dimensions[0] === "ring" ? "roundMaze" : "maze", maze.grid);
  if (maze.start < 0 || maze.goals.length === 0) return size;
  const [start, ...goals] = [maze.start, ...maze.goals.slice(0, 4)].map((cell) =>
    sayPlace(say, maze, maze.grid.placeOf(cell)),
  );
  return `${size} ${say("ends", { start, goal: goals.join("; ") })}`;
}
