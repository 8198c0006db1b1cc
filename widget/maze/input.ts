import { html, type TemplateResult } from "lit";
import { type Point, TURN } from "../../shared/drawing/picture.ts";
import { geometryOf } from "../../shared/maze/drawing/geometry/index.ts";
import type { Grid } from "../../shared/maze/model/grid.ts";
import { hasSide } from "../../shared/maze/model/sides.ts";
import { DX, DY } from "../../shared/maze/model/topology/square.ts";
import type { MazeGame } from "./game.ts";
import { type SayMaze, saySide } from "./labels.ts";

/** In degrees, clockwise from the top. */
const ARROWS: Record<string, number> = { ArrowUp: 0, ArrowRight: 90, ArrowDown: 180, ArrowLeft: 270 };

/**
 * The widest angle between an arrow key and a side that it can take. It is over 45°, so that every side has a key, and
 * under 60°, so that Up does not take a hexagon's up-left or up-right side.
 */
const MAX_ARROW_ANGLE = 53;

/** Where a side leads on the screen, in degrees clockwise from the top. */
function heading(grid: Grid, cell: number, side: number): number {
  const geometry = geometryOf(grid);
  const next = grid.neighbour(cell, side);
  // Over an edge that wraps, the next cell lies the other way.
  const [from, to] = (grid.wrapsBetween(cell, next) ? [next, cell] : [cell, next]).map((each) => geometry.centre(each));
  return Math.round((Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI);
}

/**
 * The side that a key asks for: -1 if there is none, and undefined if the game does not use the key. An arrow takes the
 * nearest open side, or with Shift the next nearest. A digit takes the side of that number, and Backspace goes back.
 */
export function sideForKey(game: MazeGame, { key, shiftKey }: KeyboardEvent): number | undefined {
  if (key === "Backspace") return game.sideBack;
  if (/^[1-8]$/.test(key)) return Number(key) - 1;
  if (!(key in ARROWS)) return undefined;
  const turn = (side: number): number =>
    Math.abs(((heading(game.maze.grid, game.cell, side) - ARROWS[key] + 540) % 360) - 180);
  const near = game.openSides().filter((side) => turn(side) < MAX_ARROW_ANGLE);
  near.sort((one, other) => turn(one) - turn(other));
  return (shiftKey ? near[1] : undefined) ?? near[0] ?? -1;
}

/** From a cell's centre to a point, in cells. */
export function distanceTo({ maze: { grid } }: MazeGame, cell: number, point: Point): number {
  const { x, y } = geometryOf(grid).centre(cell);
  return Math.hypot(point.x - x, point.y - y);
}

/** The one or two moves that bring the player nearest to a point, if any bring it nearer. Two let a finger cut a corner. */
export function movesToward(game: MazeGame, point: Point): number[] {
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
      // Each move has a small penalty, so that a point between two cells does not send the player back and forth.
      const distance = gap + 0.05 * (before.length + 1);
      if (distance < nearest) [nearest, moves] = [distance, [...before, side]];
      if (before.length === 0 && !wraps) explore(next, [side]);
    }
  };
  explore(game.cell, []);
  return moves;
}

/** A button for each direction. None is ever disabled, since that would drop the keyboard's focus. */
export class Pad {
  readonly #game: MazeGame;
  /** One button for each side that some cell has, from left to right. `usual` is its heading in the first such cell. */
  readonly #keys: { side: number; usual: number }[];

  constructor(game: MazeGame) {
    const { grid } = game.maze;
    const keys = grid.topology.sides.flatMap((_, side) => {
      // Skip cell 0 if it is a goal: the centre of a circle has many sides, and no move is made from a goal.
      const cell = grid.exits.findIndex((exits, cell) => hasSide(exits, side) && !(cell === 0 && game.goals.has(cell)));
      return cell < 0 ? [] : [{ side, usual: heading(grid, cell, side) }];
    });
    const across = (degrees: number): number => Math.round(2 * Math.sin((degrees * TURN) / 360));
    this.#game = game;
    this.#keys = keys.sort((one, other) => across(one.usual) - across(other.usual));
  }

  render(say: SayMaze, move: (side: number) => void): TemplateResult {
    const { maze, cell } = this.#game;
    const buttons = this.#keys.map(({ side, usual }) => {
      const name = saySide(say, maze, side);
      const degrees = hasSide(maze.grid.exits[cell], side) ? heading(maze.grid, cell, side) : usual;
      return html`<button part="button direction" class=${hasSide(maze.open[cell], side) ? "" : "shut"}
        aria-label=${name} title=${name} @click=${() => move(side)}>
        <svg viewBox="-10 -10 20 20" aria-hidden="true"><path d="M0 7V-7M-6-1 0-7 6-1" transform="rotate(${degrees})" /></svg>
      </button>`;
    });
    return html`<div part="pad" dir="ltr">${buttons}</div>`;
  }
}
