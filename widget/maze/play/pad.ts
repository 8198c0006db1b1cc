import { html, type TemplateResult } from "lit";
import { TURN } from "../../../shared/drawing/picture.ts";
import { hasSide } from "../../../shared/maze/model/sides.ts";
import { type SayMaze, saySide } from "../labels.ts";
import type { Game } from "./game.ts";
import { heading } from "./steering.ts";

/** A button for each direction. None is ever disabled, since that would drop the keyboard's focus. */
export class Pad {
  readonly #game: Game;
  /** From left to right, the sides that some cell has, and where each leads from the first such cell. */
  readonly #keys: { side: number; usual: number }[];

  constructor(game: Game) {
    const { grid } = game.maze;
    const keys = grid.topology.sides.flatMap((_, side) => {
      // No move is made from a goal, which spares a circle the many buttons of its centre.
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
