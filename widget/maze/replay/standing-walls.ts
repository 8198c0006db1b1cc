import type { SVGTemplateResult } from "lit";
import { packWall } from "../../../shared/maze/building/generators/builder.ts";
import { geometryOf } from "../../../shared/maze/drawing/geometry/index.ts";
import { traceWall } from "../../../shared/maze/drawing/walls.ts";
import { firstSide, hasSide } from "../../../shared/maze/model/sides.ts";
import type { BuildState } from "./build-state.ts";
import { Marks } from "./marks.ts";

/** The walls of a build that has no crossings, each with the steps at which it stands. */
export class StandingWalls {
  readonly #state: BuildState;
  readonly #marks = new Marks();

  constructor(state: BuildState) {
    this.#state = state;
  }

  /** Notes which of a cell's walls stand, now that the state has come to this step. */
  update(cell: number, step: number): void {
    const { grid, open, present } = this.#state;
    const { topology } = grid;
    // An edge that wraps is on paper twice, so its cells do not share a wall.
    const shared = grid.exits[cell] & ~(topology.seams?.[cell] ?? 0);
    for (let rest = topology.edges(grid, cell); rest; rest &= rest - 1) {
      const side = firstSide(rest);
      const [other, otherSide] = hasSide(shared, side)
        ? [grid.neighbour(cell, side), grid.opposite(cell, side)]
        : [cell, side];
      // A wall has one number, from whichever of its cells it is seen.
      const wall = Math.max(packWall(cell, side), packWall(other, otherSide));
      if (hasSide(open[cell], side) || !(present[cell] || present[other])) this.#marks.remove(wall, step);
      else if (!this.#marks.has(wall)) this.#marks.add(wall, step);
    }
  }

  render(step: number): SVGTemplateResult[] {
    const { grid } = this.#state;
    const geometry = geometryOf(grid);
    return this.#marks.render(step, (pen, walls) => {
      for (const wall of walls) traceWall(pen, grid, geometry, wall >> 3, wall & 7);
    });
  }
}
