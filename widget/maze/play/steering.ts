import type { Point } from "../../../shared/drawing/picture.ts";
import { geometryOf } from "../../../shared/maze/drawing/geometry/index.ts";
import type { Grid } from "../../../shared/maze/model/grid.ts";
import { DX, DY } from "../../../shared/maze/model/topology/square.ts";
import type { Game } from "./game.ts";

/** In degrees, clockwise from the top. */
const ARROWS: Record<string, number> = { ArrowUp: 0, ArrowRight: 90, ArrowDown: 180, ArrowLeft: 270 };

/** How far a side may lie from an arrow that takes it. Over 45° every side has an arrow; at 60° a hexagon's would blur. */
const LEEWAY = 53;

/** Where a side leads on the screen, in degrees clockwise from the top. */
export function heading(grid: Grid, cell: number, side: number): number {
  const geometry = geometryOf(grid);
  const next = grid.neighbour(cell, side);
  // Over an edge that wraps, the next cell lies the other way.
  const [from, to] = (grid.wrapsBetween(cell, next) ? [next, cell] : [cell, next]).map((each) => geometry.centre(each));
  return Math.round((Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI);
}

/**
 * The side that a key asks for: -1 if there is none to take, and nothing if the key is not ours. An arrow takes the open
 * side nearest to it, or with Shift the next nearest. A digit takes the side of that number, and Backspace goes back.
 */
export function sideForKey(game: Game, { key, shiftKey }: KeyboardEvent): number | undefined {
  if (key === "Backspace") return game.sideBack;
  if (/^[1-8]$/.test(key)) return Number(key) - 1;
  if (!(key in ARROWS)) return undefined;
  const turn = (side: number): number =>
    Math.abs(((heading(game.maze.grid, game.cell, side) - ARROWS[key] + 540) % 360) - 180);
  const near = game.openSides().filter((side) => turn(side) < LEEWAY);
  near.sort((one, other) => turn(one) - turn(other));
  return (shiftKey ? near[1] : undefined) ?? near[0] ?? -1;
}

/** From a cell's centre to a point, in cells. */
export function distanceTo({ maze: { grid } }: Game, cell: number, point: Point): number {
  const { x, y } = geometryOf(grid).centre(cell);
  return Math.hypot(point.x - x, point.y - y);
}

/** The one or two moves that bring the player nearest to a point, if any bring it nearer. Two let a finger cut a corner. */
export function movesToward(game: Game, point: Point): number[] {
  let moves: number[] = [];
  let nearest = distanceTo(game, game.cell, point);
  const explore = (cell: number, before: number[]): void => {
    for (const side of game.openSides(cell)) {
      const next = game.maze.grid.neighbour(cell, side);
      const wraps = game.wraps(cell, side);
      // A pointer cannot go round the edge, so such a move counts as a step off the board.
      const gap = wraps
        ? distanceTo(game, cell, { x: point.x - DX[side], y: point.y - DY[side] })
        : distanceTo(game, next, point);
      // A move has a small price, so that a point between two cells does not send the player to and fro.
      const distance = gap + 0.05 * (before.length + 1);
      if (distance < nearest) [nearest, moves] = [distance, [...before, side]];
      if (before.length === 0 && !wraps) explore(next, [side]);
    }
  };
  explore(game.cell, []);
  return moves;
}
