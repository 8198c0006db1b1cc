import { distance, type Point } from "../../shared/drawing/picture.ts";
import { DX, DY } from "../../shared/maze/model/topology/square.ts";
import type { MazeGame } from "./game.ts";
import { distanceTo } from "./routes.ts";

/** In cells: a move must bring the player this much nearer to the finger, so that a wobble takes no side turning. */
const MARGIN = 0.2;

/** In cells: the line between two positions of a fast finger is followed in pieces of this length. */
const PIECE = 0.25;

/** Where the view has moved under the finger, the drag catches up at this many times the finger's own speed. */
const CATCH_UP = 2;

/** Leads the player after a finger. Points are in cells. */
export class Drag {
  readonly #game: MazeGame;
  /** The point that the player is following. Undefined once the player has crossed an edge that wraps. */
  #point: Point | undefined;

  constructor(game: MazeGame, point: Point) {
    this.#game = game;
    this.#point = point;
  }

  /**
   * The moves for a finger that has come to `point` by moving `travel` cells over the screen. The caller must make each
   * before it takes the next. A view that follows the player moves the point too, and that alone makes no move.
   */
  *follow(point: Point, travel: number): Generator<number> {
    const game = this.#game;
    const from = this.#point;
    if (!from) return;
    const gap = distance(from, point);
    const length = Math.min(gap, CATCH_UP * travel);
    for (let done = 0; done < length; ) {
      done = Math.min(done + PIECE, length);
      const at = { x: from.x + ((point.x - from.x) * done) / gap, y: from.y + ((point.y - from.y) * done) / gap };
      this.#point = at;
      for (let route = routeToward(game, at); route.length > 0; route = routeToward(game, at)) {
        for (const side of route) {
          // Beyond such an edge, the player would run back to the finger.
          if (game.wraps(game.cell, side)) this.#point = undefined;
          yield side;
          if (!this.#point) return;
        }
      }
    }
  }
}

/** The one or two moves that bring the player nearest to a point, if any bring it nearer. Two let a finger cut a corner. */
function routeToward(game: MazeGame, point: Point): number[] {
  let route: number[] = [];
  let nearest = distanceFromPlayer(game, point);
  const explore = (cell: number, before: number[]): void => {
    for (const side of game.openSides(cell)) {
      const next = game.maze.grid.neighbour(cell, side);
      const wraps = game.wraps(cell, side);
      // A finger cannot go round the edge, so such a move counts as a step off the board.
      const gap = wraps ? distanceAhead(game, cell, side, 1, point) : distanceTo(game, next, point);
      const distance = gap + MARGIN * (before.length + 1);
      if (distance < nearest) [nearest, route] = [distance, [...before, side]];
      if (before.length === 0 && !wraps) explore(next, [side]);
    }
  };
  explore(game.cell, []);
  return route;
}

/** A crossing that the player can go under counts as part of the player's cell: a finger on it is on its way across. */
function distanceFromPlayer(game: MazeGame, point: Point): number {
  const { cell, geometry, maze } = game;
  let nearest = distanceTo(game, cell, point);
  for (const side of maze.grid.topology.weave ? game.openSides() : []) {
    if (game.wraps(cell, side)) continue;
    const length = distanceTo(game, cell, geometry.centre(maze.grid.neighbour(cell, side)));
    for (let ahead = 1; ahead < length; ahead++)
      nearest = Math.min(nearest, distanceAhead(game, cell, side, ahead, point));
  }
  return nearest;
}

/** To a point from the place that is some squares beyond one side of a cell. */
function distanceAhead(game: MazeGame, cell: number, side: number, squares: number, { x, y }: Point): number {
  return distanceTo(game, cell, { x: x - squares * DX[side], y: y - squares * DY[side] });
}
