import { html, type TemplateResult } from "lit";
import { TURN } from "../../shared/drawing/picture.ts";
import { hasSide } from "../../shared/maze/model/sides.ts";
import type { MazeGame } from "./game.ts";
import { headingOf, turnTo } from "./headings.ts";
import { type SayMaze, saySide } from "./labels.ts";

/**
 * The widest angle between an arrow key or a swipe and a side that it can take. It is over 45°, so that every side has a key, and
 * under 60°, so that Up does not take a hexagon's up-left or up-right side.
 */
const MAX_ARROW_ANGLE = 53;

/** Those of the player's `open` sides that a heading can mean, nearest first. */
export function sidesToward(game: MazeGame, heading: number, open: Uint8Array): number[] {
  const turn = (side: number): number => turnTo(game, game.cell, side, heading);
  const near = game.openSides(game.cell, open).filter((side) => turn(side) < MAX_ARROW_ANGLE);
  return near.sort((one, other) => turn(one) - turn(other));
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
      return cell < 0 ? [] : [{ side, usual: headingOf(game, cell, side) }];
    });
    const across = (degrees: number): number => Math.round(2 * Math.sin((degrees * TURN) / 360));
    this.#game = game;
    this.#keys = keys.sort((one, other) => across(one.usual) - across(other.usual));
  }

  render(say: SayMaze, move: (side: number, heading: number) => void): TemplateResult {
    const { maze, cell, open } = this.#game;
    const buttons = this.#keys.map(({ side, usual }) => {
      const name = saySide(say, maze, side);
      const degrees = hasSide(maze.grid.exits[cell], side) ? headingOf(this.#game, cell, side) : usual;
      return html`<button part="button direction" class=${hasSide(open[cell], side) ? "" : "shut"}
        aria-label=${name} title=${name} @click=${() => move(side, degrees)}>
        <svg viewBox="-10 -10 20 20" aria-hidden="true"><path d="M0 7V-7M-6-1 0-7 6-1" transform="rotate(${degrees})" /></svg>
      </button>`;
    });
    return html`<div part="pad" dir="ltr">${buttons}</div>`;
  }
}
