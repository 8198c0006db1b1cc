// The moves that a run and a tap stand for. A route is a list of sides, from the player's cell on.

import { distance, type Point } from "../../shared/drawing/picture.ts";
import type { MazeGame } from "./game.ts";

interface Step {
  side: number;
  /** The cell that the side leads to. */
  cell: number;
}

/** From a cell's centre to a point, in cells. */
export function distanceTo({ geometry }: MazeGame, cell: number, point: Point): number {
  return distance(geometry.centre(cell), point);
}

/** The steps out by an open side and on to the next fork, dead end or goal, or round a loop to the player's cell. */
function corridor(game: MazeGame, first: number): Step[] {
  const { grid } = game.maze;
  const steps: Step[] = [];
  for (let from = game.cell, ways = [first]; ways.length === 1; ) {
    const [side] = ways;
    const cell = grid.neighbour(from, side);
    steps.push({ side, cell });
    if (cell === game.cell || game.goals.has(cell)) break;
    const back = grid.opposite(from, side);
    ways = game.openSides(cell).filter((way) => way !== back);
    from = cell;
  }
  return steps;
}

/** The route up to the first cell that passes a test. Empty if none does. */
function routeUntil(steps: Step[], test: (cell: number) => boolean): number[] {
  return steps.slice(0, steps.findIndex(({ cell }) => test(cell)) + 1).map(({ side }) => side);
}

/** Along the corridor behind an open side. A run also stops at the start. */
export function runRoute(game: MazeGame, side: number): number[] {
  const steps = corridor(game, side);
  return routeUntil(steps, (cell) => cell === game.maze.start || cell === steps[steps.length - 1].cell);
}

/** To the cell at a point, if no fork lies between or it is on the trail. Otherwise empty. */
export function tapRoute(game: MazeGame, point: Point): number[] {
  const { trail, maze } = game;
  const isTapped = (cell: number): boolean => contains(game, cell, point);
  if (isTapped(game.cell)) return [];
  const [direct] = game
    .openSides()
    .map((side) => routeUntil(corridor(game, side), isTapped))
    .filter((route) => route.length > 0)
    .sort((one, other) => one.length - other.length);
  if (direct) return direct;
  const back: number[] = [];
  for (let i = trail.length - 1; i > 0; i--) {
    back.push(maze.grid.sideTo(trail[i], trail[i - 1], maze.open[trail[i]]));
    if (isTapped(trail[i - 1])) return back;
  }
  return [];
}

/** Whether a point is in a cell: near its centre, and no nearer to a neighbour's. */
function contains(game: MazeGame, cell: number, point: Point): boolean {
  const { grid } = game.maze;
  const { x, y } = game.geometry.centre(cell);
  // In a weave, a square's neighbour need not be the cell beside it.
  if (grid.topology.shape === "square") return Math.max(Math.abs(point.x - x), Math.abs(point.y - y)) <= 0.5;
  const away = distanceTo(game, cell, point);
  const isNearer = (side: number): boolean => distanceTo(game, grid.neighbour(cell, side), point) < away;
  return away < 0.8 && !game.openSides(cell, grid.exits).some(isNearer);
}
