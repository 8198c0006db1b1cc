import type { Cell } from "./cell.ts";
import type { Grid } from "./grid.ts";
import { type Ends, locate, Maze } from "./maze.ts";
import { sweep } from "./sweep.ts";

export interface GivenEnds {
  start?: Cell | undefined;
  goal?: Cell[] | undefined;
}

/** The first and the last cell in reading order. */
export function corners(grid: Grid): Ends {
  return between(grid, grid.present.indexOf(1), grid.present.lastIndexOf(1));
}

/** The ends of a perfect maze's longest way. The cell farthest from any cell is one of them. */
export function farthest(grid: Grid, open: Uint8Array): Ends {
  const farthestFrom = (cell: number): number => sweep(grid, open, [cell]).order[grid.cellCount - 1];
  const one = farthestFrom(grid.present.indexOf(1));
  return between(grid, one, farthestFrom(one));
}

/** A way runs in reading order, but on rings inward. */
function between(grid: Grid, one: number, other: number): Ends {
  const [start, goal] = one < other === !grid.shape.rings ? [one, other] : [other, one];
  return { start: grid.placeOf(start), goals: [grid.placeOf(goal)] };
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
