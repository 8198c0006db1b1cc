import { type SVGTemplateResult, svg } from "lit";
import { type Frame, type Pen, traceBox } from "../../../shared/drawing/picture.ts";
import { hasSide } from "../../../shared/maze/model/sides.ts";
import { createSvg, OVERLAY_UNIT, overlayBox, overlayPath } from "../overlay.ts";
import { Pieces } from "./pieces.ts";
import type { Player } from "./player.ts";

/** Covers the maze, but for the cells that the player can see or has been on. */
export class Fog {
  readonly #player: Player;
  readonly #sight = createSvg("path");
  readonly #cleared = new Pieces((pen, cells) => this.#trace(pen, cells));
  /** The game's visited cells, and an iterator at the first that is not yet cleared. */
  #visited: Set<number> | undefined;
  #uncleared: Iterator<number> = [].values();
  readonly #isCleared = new Set<number>();
  #drawnFor = "";

  constructor(player: Player) {
    this.#player = player;
  }

  /** `depth` is how many moves ahead the player sees. */
  draw(depth: number): void {
    const { cell, isGliding, controller } = this.#player;
    const { visited } = controller.game;
    const cleared = this.#isCleared;
    if (visited !== this.#visited) {
      [this.#visited, this.#uncleared] = [visited, visited.values()];
      this.#cleared.truncate(0);
      cleared.clear();
    }
    // The game is ahead of a glide, and its cells are in the order of their first visits.
    while (cleared.size < visited.size && !(isGliding && cleared.has(cell))) {
      const { value } = this.#uncleared.next();
      cleared.add(value);
      this.#cleared.cells.push(value);
    }
    this.#cleared.draw();
    if (isGliding && this.#drawnFor === `${cell} ${depth}`) return;
    this.#drawnFor = `${cell} ${depth}`;
    this.#sight.setAttribute(
      "d",
      overlayPath((pen) => this.#trace(pen, this.#cellsInSight(depth))),
    );
  }

  /** The holes are stroked, so that the walls around them show whole. */
  render(frame: Frame, wallWidth: number): SVGTemplateResult {
    const [x, y, width, height] = overlayBox(frame).split(" ");
    return svg`<mask id="fog">
        <rect x=${x} y=${y} width=${width} height=${height} fill="#fff" />
        <g stroke="#000" stroke-width=${(wallWidth * OVERLAY_UNIT) / frame.scale}>${this.#cleared.element}${this.#sight}</g>
      </mask>
      <rect part="fog" mask="url(#fog)" x=${x} y=${y} width=${width} height=${height} rx="6" />`;
  }

  /** A blocked cell is seen, but nothing beyond it. */
  #cellsInSight(depth: number): number[] {
    const { cell: here, controller } = this.#player;
    const { game } = controller;
    const { grid, open } = game.maze;
    const distances = new Map([[here, 0]]);
    for (const [cell, distance] of distances) {
      if (distance >= depth) continue;
      const passable = game.openSides(cell);
      for (const side of grid.topology.sides.keys()) {
        if (!hasSide(open[cell], side)) continue;
        const next = grid.neighbour(cell, side);
        if (!distances.has(next)) distances.set(next, passable.includes(side) ? distance + 1 : depth);
      }
    }
    return [...distances.keys()];
  }

  /** In a weave, a crossing shows along with the cells from which one goes under it. */
  #trace(pen: Pen, cells: number[]): void {
    const { geometry, controller } = this.#player;
    const { game } = controller;
    const { grid } = game.maze;
    for (const cell of cells) {
      geometry.traceRun(pen, cell, cell);
      for (const side of grid.topology.weave ? game.openSides(cell) : []) {
        const [from, to] = [geometry.centre(cell), geometry.centre(grid.neighbour(cell, side))];
        const [dx, dy] = [to.x - from.x, to.y - from.y];
        if (Math.abs(dx + dy) < 2 || game.wraps(cell, side)) continue;
        traceBox(pen, from.x + Math.sign(dx) - 0.5, from.y + Math.sign(dy) - 0.5, 1, 1);
      }
    }
  }
}
