import type { Size } from "../options/size.ts";

/** Each gives the goal's tiles row by row, with 0 for the blank. */
export const goals = {
  snail,
  "blank-last": ({ rows, cols }) => Array.from({ length: rows * cols }, (_, place) => (place + 1) % (rows * cols)),
  "blank-first": ({ rows, cols }) => Array.from({ length: rows * cols }, (_, place) => place),
} satisfies Record<string, (size: Size) => number[]>;

export type GoalName = keyof typeof goals;

export const GOAL_NAMES = Object.keys(goals) as GoalName[];

/** A clockwise spiral from the top left, with the blank last on it. */
function snail({ rows, cols }: Size): number[] {
  const tiles = new Array<number>(rows * cols).fill(0);
  let [x, y, dx, dy] = [0, 0, 1, 0];
  const isFree = (x: number, y: number): boolean => x >= 0 && x < cols && tiles[y * cols + x] === 0;
  for (let tile = 1; tile < tiles.length; tile++) {
    tiles[y * cols + x] = tile;
    if (!isFree(x + dx, y + dy)) [dx, dy] = [-dy, dx];
    x += dx;
    y += dy;
  }
  return tiles;
}

/** The name of a puzzle's goal, if it has one. */
export function nameOfGoal(puzzle: Size & { goal: readonly number[] }): GoalName | undefined {
  return GOAL_NAMES.find((name) => goals[name](puzzle).every((tile, place) => tile === puzzle.goal[place]));
}

/** The goal's name, or its tiles if it has none. */
export function describeGoal(puzzle: Size & { goal: readonly number[] }): string {
  return nameOfGoal(puzzle) ?? puzzle.goal.join(",");
}
