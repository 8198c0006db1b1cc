import type { Cell } from "./cell.ts";
import type { Grid } from "./grid.ts";
import { type Ends, locate, Maze } from "./maze.ts";

export interface GivenEnds {
  start?: Cell | undefined;
  goal?: Cell[] | undefined;
}

/** The first and the last cell in reading order. */
export function corners(grid: Grid): Ends {
  return { start: grid.placeOf(grid.present.indexOf(1)), goals: [grid.placeOf(grid.present.lastIndexOf(1))] };
}

export function checkEnds(grid: Grid, { start, goal = [] }: GivenEnds): void {
  if (start) locate(grid, start, "start");
  for (const cell of goal) locate(grid, cell, "goal");
}

/** The same walls, with the ends that are given in place of the maze's own. */
export function withEnds(maze: Maze, { start, goal }: GivenEnds): Maze {
  if (!start && !goal) return maze;
  checkEnds(maze.grid, { start, goal });
  const options = maze.options && { ...maze.options, ...(start && { start }), ...(goal && { goal }) };
  return new Maze(maze.grid, maze.open, { start: start ?? maze.start, goals: goal ?? maze.goals }, options);
}
