import { nothing, type SVGTemplateResult, svg } from "lit";
import type { Drawing, Pen } from "../../../shared/drawing/picture.ts";
import { BuildEvent, packWall } from "../../../shared/maze/building/generators/builder.ts";
import { traceCorridors } from "../../../shared/maze/drawing/geometry/corridors.ts";
import { geometryOf } from "../../../shared/maze/drawing/geometry/index.ts";
import { traceWall, traceWalls } from "../../../shared/maze/drawing/walls.ts";
import type { Grid } from "../../../shared/maze/model/grid.ts";
import { firstSide, hasSide } from "../../../shared/maze/model/sides.ts";
import type { Recording } from "../../../shared/recording.ts";
import { OVERLAY_UNIT, overlayPath } from "../overlay.ts";
import { BuildState } from "./build-state.ts";
import { LoopErasedWalks } from "./erased-walks.ts";
import { cellTracer, type Scene } from "./scene.ts";
import { Timeline } from "./timeline.ts";

/**
 * The replay of a generator. A step is one recorded event: a change to a wall, a crossing or a cell, or a step of a
 * walk.
 */
export class BuildScene implements Scene {
  readonly steps: number;
  readonly #finished: Grid;
  readonly #recording: Recording;
  readonly #state: BuildState;
  readonly #walks: LoopErasedWalks;
  /** Undefined for a weave or a smooth outline, whose walls are traced anew for each step. */
  readonly #walls: WallTimeline | undefined;
  readonly #unvisited = new Timeline();
  /** The step at which `sparse` removes a weave's last crossing, if it does. From then on the maze has plain walls. */
  readonly #plainFrom: number = Infinity;

  constructor(finished: Grid, recording: Recording) {
    const state = new BuildState(finished, recording);
    const { grid } = state;
    this.steps = recording.length;
    this.#finished = finished;
    this.#recording = recording;
    this.#state = state;
    this.#walks = new LoopErasedWalks(grid, recording);
    this.#walls = geometryOf(grid).traceWalls ? undefined : new WallTimeline(state);
    for (const cell of grid.cellsWhere(() => true)) {
      this.#walls?.update(cell, 0);
      if (!state.beginsOpen && grid.exits[cell] && cell !== this.#walks.root) this.#unvisited.add(cell, 0);
    }
    for (let step = 1; step <= this.steps; step++) {
      const [kind, cell, side] = recording.at(step - 1);
      state.seek(step);
      if (kind === BuildEvent.uncrossed && !finished.topology.weave) this.#plainFrom = step;
      if (kind === BuildEvent.removed) this.#walls?.update(cell, step);
      if (kind !== BuildEvent.carved && kind !== BuildEvent.walled) continue;
      for (const each of [cell, grid.neighbour(cell, side)]) {
        this.#walls?.update(each, step);
        this.#unvisited.remove(each, step);
      }
    }
  }

  shows(): boolean {
    return false;
  }

  render(step: number, { layers, scale }: Drawing): SVGTemplateResult {
    if (step === this.steps) return svg`${nothing}`;
    this.#state.seek(step);
    const { grid, open } = this.#state;
    const geometry = geometryOf(grid);
    const { seamMarks } = geometry;
    const traceCells = cellTracer(grid);
    const [kind, cell, side] = this.#recording.at(Math.max(0, step - 1));
    const hasMoved = step > 0 && (kind === BuildEvent.carved || kind === BuildEvent.walked);
    const current = hasMoved ? grid.neighbour(cell, side) : cell;
    const walk = this.#walks.at(step);
    const { color, width = 0 } = layers.filter(({ name }) => name === "walls")[0];
    return svg`
      <g part="unvisited">${this.#unvisited.render(step, traceCells)}</g>
      <path part="current" d=${overlayPath((pen) => traceCells(pen, [current]))} />
      <path part="walk" d=${overlayPath((pen) => walk.length > 1 && geometry.tracePath(pen, walk))} />
      <g part="walls" fill="none" stroke=${color} stroke-width=${(width * OVERLAY_UNIT) / scale}>
        ${this.#walls?.render(step) ?? svg`<path d=${overlayPath((pen) => this.#traceAllWalls(pen, step))} />`}
      </g>
      ${seamMarks && svg`<path part="wraps" fill=${color} d=${overlayPath((pen) => seamMarks.trace(pen, open))} />`}`;
  }

  #traceAllWalls(pen: Pen, step: number): void {
    const { grid, open, present, under } = this.#state;
    if (!grid.topology.weave || step >= this.#plainFrom) {
      const plain = this.#finished.withCells(present);
      traceWalls(pen, plain, geometryOf(plain), open, []);
    } else {
      // A cell has no corridor until a passage reaches it.
      traceCorridors(pen, grid.withCells(open.map((sides, cell) => sides | under[cell])), under, open, []);
    }
  }
}

/** The walls of a build that has no crossings, each with the steps at which it stands. */
class WallTimeline {
  readonly #state: BuildState;
  readonly #timeline = new Timeline();

  constructor(state: BuildState) {
    this.#state = state;
  }

  /** Records which of a cell's walls are present. The state must be at `step`. */
  update(cell: number, step: number): void {
    const { grid, open, present } = this.#state;
    const { topology } = grid;
    // A wrapping edge is drawn on both sides of the maze, so its two cells do not share a wall.
    const shared = grid.exits[cell] & ~(topology.seams?.[cell] ?? 0);
    for (let rest = topology.edges(grid, cell); rest; rest &= rest - 1) {
      const side = firstSide(rest);
      const [other, otherSide] = hasSide(shared, side)
        ? [grid.neighbour(cell, side), grid.opposite(cell, side)]
        : [cell, side];
      // A wall has one number, from whichever of its cells it is seen.
      const wall = Math.max(packWall(cell, side), packWall(other, otherSide));
      if (hasSide(open[cell], side) || !(present[cell] || present[other])) this.#timeline.remove(wall, step);
      else if (!this.#timeline.has(wall)) this.#timeline.add(wall, step);
    }
  }

  render(step: number): SVGTemplateResult[] {
    const { grid } = this.#state;
    const geometry = geometryOf(grid);
    return this.#timeline.render(step, (pen, walls) => {
      for (const wall of walls) traceWall(pen, grid, geometry, wall >> 3, wall & 7);
    });
  }
}
